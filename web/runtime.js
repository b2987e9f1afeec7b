// Downloads everything at once, and starts Pyodide with the game in it. For the page and the worker.

import { findSnapshot, giveUpSnapshot, lacksSnapshot } from "./snapshot.js";

const absolute = (path) => new URL(path, import.meta.url).href;
const unzip = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")));

/**
 * Resolves to Pyodide. `report` is called with the fraction downloaded so far, and `settings` go to
 * `loadPyodide`. With `mayRestore` a snapshot is tried first, if there is one.
 */
export async function startPython(build, { mayRestore, ...options }) {
  const started = start(build, options, mayRestore && build.pack && findSnapshot(build));
  return started.catch(async (error) => {
    if (!error.isFromSnapshot) throw error;
    await giveUpSnapshot(build);
    return start(build, options);
  });
}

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

async function start(build, { report, failedDownload, settings }, snapshot) {
  const sizes = new Map(Object.entries(build.sizes).map(([path, size]) => [absolute(path), size]));
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  let received = 0;
  const count = (bytes) => report?.((received += bytes) / total);
  // What the service worker has stored was checked then, and comes too fast to need a bar.
  const isStored = !report || hasOurServiceWorker();

  const responses = new Map();
  const downloads = [...sizes].map(async ([url, size]) => {
    if (url.endsWith(".mjs")) return import(url).then(() => count(size));
    responses.set(url, fetch(url).then(checked));
    const response = responses.get(url);
    return isStored ? response.then(() => count(size)) : response.then((r) => measure(r.clone(), size, count));
  });
  // Pyodide only logs a failed download and then waits for ever, so failures are caught here.
  const downloaded = Promise.all(downloads).catch(failedDownload);
  const wasm = absolute(`${build.pyodide}pyodide.asm.wasm`);
  const compiled = WebAssembly.compileStreaming(responses.get(wasm));
  const load = (more) => loadWith(build, responses, compiled, { ...more, ...settings });
  const booted = build.pack ? bootPrebuilt(build, responses, load, snapshot) : bootPlain(build, responses, load);
  const [pyodide] = await Promise.all([booted, compiled]).finally(() => downloaded);
  return pyodide;
}

function hasOurServiceWorker() {
  try {
    return navigator.serviceWorker.controller.scriptURL === absolute("../sw.js");
  } catch {
    return false;
  }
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

/** The pack is the game and its part of the standard library, already compiled. */
async function bootPrebuilt(build, responses, load, snapshot) {
  const stdLibURL = absolute(build.pack);
  responses.set(stdLibURL, responses.get(stdLibURL).then(unzip));
  const settings = { stdLibURL, lockFileContents: build.lock };
  const bytes = await snapshot;
  if (!bytes) return load(settings);
  try {
    const pyodide = await load({ ...settings, _loadSnapshot: bytes });
    pyodide.runPython("import minesweeper.browser.element");
    bytes.transfer?.(0); // Pyodide keeps its settings for good, and this is 30 MB of them.
    return pyodide;
  } catch (cause) {
    throw { isFromSnapshot: true, cause };
  }
}

/** Stock Pyodide, and micropip to install the game. */
async function bootPlain(build, responses, load) {
  const pyodide = await load({});
  const bytes = async (path) => (await responses.get(absolute(path))).arrayBuffer();
  const extractDir = pyodide.pyimport("sysconfig.get_path")("purelib");
  pyodide.unpackArchive(await bytes(build.micropip), "wheel", { extractDir });
  pyodide.FS.writeFile(`/tmp/${build.wheel}`, new Uint8Array(await bytes(build.wheel)));
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${build.wheel}`);
  return pyodide;
}

/** Pyodide takes addresses alone. While it starts, it is handed the work that is under way. */
async function loadWith(build, responses, compiled, settings) {
  const indexURL = absolute(build.pyodide);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const { default: create } = await import(`${indexURL}pyodide.asm.mjs`);
  const createPyodideModule = (options) => withoutStackSwitching(() => create(options));
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const lendResponse = (input, init) => responses.get(String(input)) ?? fetch(input, init);
  const lendModule = async (source, imports) => {
    if (source !== responses.get(`${indexURL}pyodide.asm.wasm`)) return instantiateStreaming(source, imports);
    return { module: await compiled, instance: await WebAssembly.instantiate(await compiled, imports) };
  };
  [self.fetch, WebAssembly.instantiateStreaming] = [lendResponse, lendModule];
  try {
    return await loadPyodide({ indexURL, createPyodideModule, ...settings });
  } finally {
    if (self.fetch === lendResponse) self.fetch = fetch;
    if (WebAssembly.instantiateStreaming === lendModule) Object.assign(WebAssembly, { instantiateStreaming });
  }
}

/**
 * Where it can, Pyodide runs each task on a stack of its own, which the game has no use for. Now
 * and then Chromium's allocation sampler reads past the end of such a stack, and the tab crashes.
 */
function withoutStackSwitching(start) {
  const feature = Object.getOwnPropertyDescriptor(WebAssembly, "Suspending");
  delete WebAssembly.Suspending;
  try {
    return start();
  } finally {
    if (feature) Object.defineProperty(WebAssembly, "Suspending", feature);
  }
}
