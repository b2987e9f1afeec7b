// Takes the place of a service worker that an earlier visit left, which would go on showing its own release.
/** @type {any} TypeScript cannot hold the types of a page and of a service worker at once. */
const worker = self;

async function leave() {
  await worker.registration.unregister();
  for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {{ waitUntil(work: Promise<void>): void }} */ event) => {
  event.waitUntil(leave());
});
