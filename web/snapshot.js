// A copy of Python's memory with the game imported, made on the player's machine for later visits.
// It rests on a private part of Pyodide, so every step may fail, and the usual start takes over.

// The memory says which trampoline Python calls through, so a snapshot fits only one of the two.
const addressOf = (build) => new URL(build.avoidsWasmGc ? "no-gc/snapshot" : "snapshot", import.meta.url).href;
// No timer fires on a thread that hangs. So the page leaves this mark before it restores, and takes
// it away once the game is up. A visit that finds the mark leaves the snapshot alone.
const TRIAL = new URL("snapshot-on-trial", import.meta.url).href;
// Half of that memory is zeroes, which need not be stored or read. A header tells the blocks apart.
const BLOCK = 1 << 16;
// The service worker's cache of this release, so that the snapshot goes when the release does.
const PREFIX = `minesweeper ${new URL("..", import.meta.url)} `;
const cacheName = (build) => PREFIX + build.release;
const find = (build, address) => caches.match(address, { cacheName: cacheName(build) });
const keep = async (build, address, response) => (await caches.open(cacheName(build))).put(address, response);

async function checksum(layout, blocks) {
  const parts = [new TextEncoder().encode(layout), blocks];
  const digests = await Promise.all(parts.map((part) => crypto.subtle.digest("SHA-256", part)));
  return digests.map((digest) => btoa(String.fromCharCode(...new Uint8Array(digest)))).join(" ");
}

/**
 * Resolves to nothing, or to Pyodide's `head` and to `restoring`, which resolves to a function that
 * fills in the head and a fresh memory. Pyodide would copy all of the memory from a second one.
 */
export async function findSnapshot(build) {
  const finding = [addressOf(build), TRIAL].map(async (at) => find(build, at));
  const [stored, trial] = await Promise.all(finding).catch(() => []);
  const layout = stored?.headers.get("Blocks");
  if (!layout || trial) return;
  const sum = stored.headers.get("Checksum");
  const [headLength, ...starts] = layout.split(" ").map(Number);
  const head = new Uint8Array(headLength & (BLOCK - 1)); // Whatever damage has made of it.
  const restoring = stored.arrayBuffer().then(async (buffer) => {
    if ((await checksum(layout, buffer)) !== sum) throw new Error("The snapshot is damaged");
    return (memory) => {
      head.set(new Uint8Array(buffer, 0, head.length));
      starts.forEach((start, n) => memory.set(new Int8Array(buffer, head.length + n * BLOCK, BLOCK), start));
      buffer.transfer?.(0); // Pyodide keeps this function for good.
    };
  });
  return { head, restoring };
}

export const beginTrial = (build) => keep(build, TRIAL, new Response());

export async function endTrial(build) {
  await caches.open(cacheName(build)).then((cache) => cache.delete(TRIAL)).catch(() => {});
}

/** Leaves an empty one, so that what failed here once is not made again. */
export async function giveUpSnapshot(build) {
  await keep(build, addressOf(build), new Response()).catch(() => {});
}

/** In another site's page, does the service worker's part: opens this release's cache, and drops the others. */
export async function makeRoom(build) {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== cacheName(build));
  await Promise.all([caches.open(cacheName(build)), ...others.map((name) => caches.delete(name))]);
}

/** A trial that never ended may just have been a closed tab, so one more snapshot is made. */
export async function needsSnapshot(build) {
  if (!(await caches.has(cacheName(build)))) return false;
  const stored = await find(build, addressOf(build));
  if (!stored) return true;
  if (!stored.headers.has("Blocks") || !(await find(build, TRIAL))) return false;
  if (!stored.headers.has("Second-Try")) return true;
  await giveUpSnapshot(build);
  return false;
}

/** `pyodide` was started with `_makeSnapshot`. */
export async function saveSnapshot(build, pyodide) {
  const bytes = pyodide.makeMemorySnapshot();
  const headLength = bytes.length % BLOCK; // The memory after it is a whole number of blocks.
  const memory = bytes.subarray(headLength);
  const blockAt = (start) => memory.subarray(start, start + BLOCK);
  const every = Array.from({ length: memory.length / BLOCK }, (_, n) => n * BLOCK);
  const starts = every.filter((start) => blockAt(start).some(Boolean));
  const blocks = await new Blob([bytes.subarray(0, headLength), ...starts.map(blockAt)]).arrayBuffer();
  const layout = [headLength, ...starts].join(" ");
  const headers = { Blocks: layout, Checksum: await checksum(layout, blocks) };
  if (await find(build, TRIAL)) headers["Second-Try"] = "yes";
  await keep(build, addressOf(build), new Response(blocks, { headers }));
  await endTrial(build);
}
