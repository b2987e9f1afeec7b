// Takes the place of a service worker that an earlier visit left, which would go on showing its own release.
/** @type {any} TypeScript cannot hold the types of a page and of a service worker at once. */
const worker = self;
const ASK_AGAIN_MS = 2000;

async function leave() {
  await worker.registration.unregister();
  for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url);
}

worker.addEventListener("install", () => {
  worker.skipWaiting();
  // Chromium forgets this if a request wakes the old worker as it is being stopped.
  setInterval(() => worker.skipWaiting(), ASK_AGAIN_MS);
});
worker.addEventListener("activate", (/** @type {{ waitUntil(work: Promise<void>): void }} */ event) => {
  event.waitUntil(leave());
});
