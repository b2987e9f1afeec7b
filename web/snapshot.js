// A copy of Python's memory with the game imported, made on the player's machine for later visits.
// It rests on a private part of Pyodide, so every step may fail, and the usual start takes over.

const ADDRESS = new URL("snapshot", import.meta.url).href;
// The service worker's cache of this release, so that the snapshot goes when the release does.
const cacheName = (build) => `minesweeper ${new URL("..", import.meta.url)} ${build.release}`;

/** Resolves to its bytes, or to nothing. */
export async function findSnapshot(build) {
  try {
    const stored = await caches.match(ADDRESS, { cacheName: cacheName(build) });
    const bytes = await stored.arrayBuffer();
    if (bytes.byteLength && bytes.byteLength === Number(stored.headers.get("Content-Length"))) return bytes;
  } catch {}
}

/** Leaves an empty one, so that what failed here once is not made again. */
export async function giveUpSnapshot(build) {
  await caches.open(cacheName(build)).then((cache) => cache.put(ADDRESS, new Response()), () => {});
}

export async function lacksSnapshot(build) {
  const name = cacheName(build);
  return (await caches.has(name)) && !(await caches.match(ADDRESS, { cacheName: name }));
}

/** `pyodide` was started with `_makeSnapshot`. */
export async function saveSnapshot(build, pyodide) {
  const bytes = pyodide.makeMemorySnapshot();
  const headers = { "Content-Length": bytes.length };
  await (await caches.open(cacheName(build))).put(ADDRESS, new Response(bytes, { headers }));
}
