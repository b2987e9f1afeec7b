// A copy of Python's memory with the game imported, made on the player's machine for later visits.
// It rests on a private part of Pyodide, so every step may fail, and the usual start takes over.

const ADDRESS = new URL("snapshot", import.meta.url).href;
// Half of that memory is zeroes, which need not be stored or read. A header tells the blocks apart.
const BLOCK = 1 << 16;
// The service worker's cache of this release, so that the snapshot goes when the release does.
const cacheName = (build) => `minesweeper ${new URL("..", import.meta.url)} ${build.release}`;

/** Resolves to its bytes, or to nothing. */
export async function findSnapshot(build) {
  try {
    const stored = await caches.match(ADDRESS, { cacheName: cacheName(build) });
    const { length, starts } = JSON.parse(stored.headers.get("Blocks"));
    const blocks = new Uint8Array(await stored.arrayBuffer());
    if (blocks.length !== Number(stored.headers.get("Content-Length"))) return;
    const bytes = new Uint8Array(length);
    starts.forEach((start, n) => bytes.set(blocks.subarray(n * BLOCK, (n + 1) * BLOCK), start));
    return bytes.buffer;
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
  const blockAt = (start) => bytes.subarray(start, start + BLOCK);
  const every = Array.from({ length: Math.ceil(bytes.length / BLOCK) }, (_, n) => n * BLOCK);
  const starts = every.filter((start) => blockAt(start).some(Boolean));
  const blocks = new Blob(starts.map(blockAt));
  const headers = { "Content-Length": blocks.size, Blocks: JSON.stringify({ length: bytes.length, starts }) };
  await (await caches.open(cacheName(build))).put(ADDRESS, new Response(blocks, { headers }));
}
