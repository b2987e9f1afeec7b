// Keeps one whole release for offline play. It must answer before Python exists, hence JavaScript.
const BUILD = null; // `minesweeper build` fills this in.

const ASK_AGAIN_MS = 3000;
const { scope } = self.registration;
// Other sites, and other copies of the game, may share the origin. A scope has no spaces.
const PREFIX = `minesweeper ${scope} `;
const APP_CACHE = PREFIX + BUILD.release;
const RUNTIME_CACHE = PREFIX + BUILD.runtimeName;

const absolute = (path) => new URL(path, scope).href;
const markOf = (name) => absolute(`wanted/${name}`);
const withoutQuery = (url) => url.split(/[?#]/)[0];
const isThePage = (url) => [scope, absolute("index.html")].includes(withoutQuery(url));
const CURRENT_FILES = new Map(
  Object.entries({ ...BUILD.app, ...BUILD.runtime }).map(([path, integrity]) => [absolute(path), integrity]),
);
const LAYOUT_KINDS = ["style", "script", "font", "image"];
const isLocal = (url) => new URL(url).origin === location.origin;
const isOfSomeRelease = (url) =>
  url.startsWith(scope) && /^((app|runtime)-[0-9a-f]{12}|files)\//.test(url.slice(scope.length));

// Taking over at once interrupts nothing: open games keep the files of their own release.
self.addEventListener("install", (event) => {
  event.waitUntil(storeRelease().then(takeOver));
});

function takeOver() {
  // Chromium forgets this if a request wakes the old worker as it is being stopped.
  setTimeout(() => self.skipWaiting(), ASK_AGAIN_MS);
  return self.skipWaiting();
}

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim().then(announce));
});

// A page sends its release once its game is running, and then a list of what it has loaded.
self.addEventListener("message", (event) => {
  if (Array.isArray(event.data)) {
    if (BUILD.isGuest) event.waitUntil(storeLayout(event.data));
    return;
  }
  if (event.data.wants in BUILD.onDemand) return event.waitUntil(storeOnDemand(event.data.wants).then(announce));
  const tidy = event.data === BUILD.release ? dropOtherReleases() : null;
  // Storing again mends a cache that the browser, or another site, has emptied.
  event.waitUntil(Promise.allSettled([tidy]).then(storeRelease).then(announce));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && isThePage(request.url)) {
    event.respondWith(BUILD.isGuest ? guestPage(request) : answer(scope, request));
  } else if (request.mode === "navigate" && request.url === absolute("new-address")) {
    event.respondWith(followTheMove());
  } else if (CURRENT_FILES.has(request.url) || isOfSomeRelease(request.url)) {
    event.respondWith(answer(request.url, request));
  } else if (BUILD.isGuest && LAYOUT_KINDS.includes(request.destination) && isLocal(request.url)) {
    event.respondWith(networkFirst(request.url, request));
  }
});

// The layout around a guest changes without a release of ours, so its copy is only for offline.
function networkFirst(url, request) {
  return fetch(request).catch(() => answer(url, request));
}

// A site that has moved redirects, but the player's games are here, and the stored page says so.
async function guestPage(request) {
  const page = await networkFirst(scope, request);
  return page.type === "opaqueredirect" && (await redirectOfThePage()) ? answer(scope, request) : page;
}

/** Resolves to the server's redirect, or to nothing. No script may read where it leads. */
async function redirectOfThePage() {
  const page = await fetch(scope, { redirect: "manual", cache: "no-store" }).catch(() => {});
  return page?.type === "opaqueredirect" ? page : undefined;
}

async function followTheMove() {
  return (await redirectOfThePage()) ?? Response.redirect(scope);
}

async function storeLayout(urls) {
  const cache = await caches.open(APP_CACHE);
  const layout = urls.filter((url) => isLocal(url) && !isOfSomeRelease(url));
  await Promise.allSettled([storePage(cache), ...layout.map((url) => cache.add(url))]);
}

/** Yields the likeliest first, as each look costs the start a round trip. */
async function* cachesFor(url) {
  yield url.startsWith(absolute("runtime-")) ? RUNTIME_CACHE : APP_CACHE;
  if (url !== scope) yield* await ownCaches();
}

async function answer(url, request) {
  for await (const cacheName of cachesFor(url)) {
    const stored = await caches.match(url, { cacheName, ignoreVary: true });
    if (!stored) continue;
    // After a failed start the page asks past every cache, and this one may be at fault too.
    if (request.cache !== "reload" || (await isWhole(stored.clone(), CURRENT_FILES.get(url)))) return stored;
    await (await caches.open(cacheName)).delete(url, { ignoreVary: true });
  }
  return fetch(request);
}

async function isWhole(response, integrity) {
  if (!integrity) return true;
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer().catch(() => new ArrayBuffer(0)));
  return integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

async function storeRelease() {
  await Promise.all([store(RUNTIME_CACHE, BUILD.runtime), store(APP_CACHE, BUILD.app)]);
  await Promise.all((await wanted()).map(storeOnDemand));
  // Last, so that a stored page always has its files.
  const cache = await caches.open(APP_CACHE);
  if (!(await cache.match(scope))) await storePage(cache);
}

// The Python place and the languages: only for those who have used them, in this release or the last.
async function storeOnDemand(name) {
  await Promise.all([store(RUNTIME_CACHE, BUILD.runtimeOnDemand[name] ?? {}), store(APP_CACHE, BUILD.onDemand[name])]);
  await (await caches.open(APP_CACHE)).put(markOf(name), new Response());
}

async function wanted(where) {
  const names = Object.keys(BUILD.onDemand);
  const marks = await Promise.all(names.map((name) => caches.match(markOf(name), where)));
  return names.filter((_, index) => marks[index]);
}

async function storePage(cache) {
  const page = await fetch(scope, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!page.ok || page.redirected || !html.includes(BUILD.release)) throw new Error("The page is of another release");
  await cache.put(scope, page);
}

async function store(cacheName, files) {
  const cache = await caches.open(cacheName);
  const storeFile = async ([path, integrity]) => {
    if (await cache.match(absolute(path), { ignoreVary: true })) return;
    // What the page has just downloaded comes from the HTTP cache, unless that copy is wrong.
    const add = (mode) => cache.add(new Request(absolute(path), { integrity, cache: mode }));
    await add("force-cache").catch(() => add("reload"));
  };
  await Promise.all(Object.entries(files).map(storeFile));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function openPages() {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  return windows.filter((client) => isThePage(client.url));
}

async function dropOtherReleases() {
  const others = (await ownCaches()).filter((name) => ![APP_CACHE, RUNTIME_CACHE].includes(name));
  const anotherTabIsOpen = (await openPages()).length > 1;
  if (anotherTabIsOpen || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function announce() {
  const news = { cachedRelease: BUILD.release, extras: await wanted({ cacheName: APP_CACHE }) };
  for (const page of await openPages()) page.postMessage(news);
}
