// Downloads everything at once, and starts Pyodide with the game in it. For the page and the worker.

import { giveUpSnapshot, lacksSnapshot, readSnapshot } from "./snapshot.js";

const absolute = (path) => new URL(path, import.meta.url).href;

/**
 * Resolves to Pyodide. `report` is called with the fraction downloaded so far, and `settings` go to
 * `loadPyodide`. With `mayRestore` a snapshot is tried first, if there is one.
 */
export async function startPython(build, { mayRestore, ...options }) {
  const snapshot = mayRestore && build.pack && (await readSnapshot(build));
  if (snapshot?.byteLength) {
    try {
      const pyodide = await download(build, { ...options, settings: { _loadSnapshot: snapshot } });
      pyodide.runPython("import minesweeper.browser.element");
      snapshot.transfer?.(0); // Pyodide keeps its settings for good, and this is 30 MB of them.
      return pyodide;
    } catch (error) {
      if (error.trouble) throw error;
      await giveUpSnapshot(build);
    }
  }
  return download(build, options);
}

async function download(build, { report = () => {}, failedDownload, settings }) {
  const sizes = new Map(Object.entries(build.sizes).map(([path, size]) => [absolute(path), size]));
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  let received = 0;
  const count = (bytes) => report((received += bytes) / total);

  const responses = new Map();
  const downloads = [...sizes].map(async ([url, size]) => {
    if (url.endsWith(".mjs")) return import(url).then(() => count(size));
    responses.set(url, fetch(url).then(checked));
    return measure((await responses.get(url)).clone(), size, count);
  });
  // Pyodide only logs a failed download and then waits for ever, so failures are caught here.
  const downloaded = Promise.all(downloads).catch(failedDownload);
  const boot = build.pack ? bootPrebuilt : bootPlain;
  const [pyodide] = await Promise.all([
    boot(build, responses, settings).catch((error) => downloaded.then(() => Promise.reject(error))),
    downloaded,
  ]);
  return pyodide;
}

function checked(response) {
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  const headers = { "Content-Type": "application/wasm" };
  const mislabelled =
    response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
  return mislabelled ? new Response(response.body, { headers }) : response;
}

async function measure(response, size, count) {
  const reader = response.body.getReader();
  let left = size;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const bytes = Math.min(left, chunk.value.length);
    left -= bytes;
    count(bytes);
  }
  // Other copies of Pyodide may differ a little in size; an error page differs a lot.
  if (left > size / 2) throw new Error(`${response.url}: cut short`);
  count(left);
}

const unzip = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")));

/** What Python is told of the build. */
export const describe = (build) => ({
  forWorker: { build },
  release: build.release,
  base: import.meta.url,
  hasLaterPack: Boolean(build.laterPack),
  fetchLaterPack: async () => unzip(await fetch(absolute(build.laterPack)).then(checked)).arrayBuffer(),
  async makeSnapshot() {
    if (!build.pack || !(await lacksSnapshot(build).catch(() => false))) return;
    new Worker(absolute("worker.js"), { type: "module" }).postMessage({ build, isForSnapshot: true });
  },
});

/** The pack is the game and its part of the standard library, already compiled. */
function bootPrebuilt(build, responses, settings) {
  const stdLibURL = absolute(build.pack);
  const lent = new Map(responses).set(stdLibURL, responses.get(stdLibURL).then(unzip));
  return load(build, lent, { stdLibURL, lockFileContents: build.lock, ...settings });
}

/** Stock Pyodide, and micropip to install the game. */
async function bootPlain(build, responses) {
  const pyodide = await load(build, responses, {});
  const bytes = async (path) => (await responses.get(absolute(path))).arrayBuffer();
  const extractDir = pyodide.pyimport("sysconfig.get_path")("purelib");
  pyodide.unpackArchive(await bytes(build.micropip), "wheel", { extractDir });
  pyodide.FS.writeFile(`/tmp/${build.wheel}`, new Uint8Array(await bytes(build.wheel)));
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${build.wheel}`);
  return pyodide;
}

/** Pyodide takes addresses, not responses: while it starts, `fetch` hands it those under way. */
async function load(build, responses, options) {
  const indexURL = absolute(build.pyodide);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const original = self.fetch;
  const lender = (input, init) => responses.get(String(input)) ?? original(input, init);
  self.fetch = lender;
  try {
    return await loadPyodide({ indexURL, ...options });
  } finally {
    if (self.fetch === lender) self.fetch = original;
  }
}
