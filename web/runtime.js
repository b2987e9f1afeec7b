// Downloads everything at once, and starts Pyodide with the game in it. For the page and the worker.

// After a failed start the loader imports this module again, with a query. Then no file may come
// from the HTTP cache, and no module from the page's own list of those that it has tried.
const AGAIN = new URL(import.meta.url).search;
const LONGEST_SILENCE_MS = 32_000;
const RESTORE_MS = 10_000;

const absolute = (path) => new URL(path, import.meta.url).href;
const importModule = (path) => import(absolute(path) + AGAIN);
let silenceMs = 8_000;
let snapshots;
let rest;
let importer;
let ownSnapshot;
let isOnTrial = false;

/**
 * Resolves to Pyodide. `report` is called with the fraction downloaded so far, and `settings` go to
 * `loadPyodide`. With `mayRestore` a snapshot is tried first, if there is one.
 */
export async function startPython(build, { mayRestore, ...options }) {
  snapshots = await importModule("snapshot.js").catch(options.failedDownload);
  const snapshot = mayRestore && build.pack && !AGAIN && (await snapshots.findSnapshot(build));
  return start(build, options, snapshot).catch(async (error) => {
    if (!error.isFromSnapshot) throw error;
    const pyodide = await start(build, options);
    await snapshots.giveUpSnapshot(build); // Only now is it clear that no other file was at fault.
    return pyodide;
  });
}

/** A snapshot has proved itself once `use` has put a game on the page. */
export async function firstUse(build, use) {
  const result = await use();
  if (isOnTrial) await snapshots.endTrial(build);
  isOnTrial = false;
  return result;
}

/** What Python is told of the build. */
export const describe = (build) => ({
  forWorker: { build },
  release: build.release,
  base: import.meta.url,
  hasLaterPack: Boolean(build.laterPack),
  hasRest: () => !build.rest || rest.isThere,
  /** Resolves to whether all of Python's WebAssembly is there. */
  async linkRest() {
    if (!build.rest || (await rest.link())) return true;
    addEventListener("online", () => rest.link(), { once: true });
    return false;
  },
  /** Resolves to its bytes. Rejects after three tries, each of which ends at a fault or a silence. */
  fetchLaterPack() {
    const attempt = async (cache) => unzip(new Response(await download(absolute(build.laterPack), cache)));
    return attempt("default")
      .catch(() => attempt("reload"))
      .catch(() => attempt("reload"));
  },
  /** Resolves to a blob, or rejects. */
  download: (path, cache) => fetch(absolute(path), { cache }).then((r) => checked(r).blob()),
  /** A module that has failed is only tried again under another address. */
  importAfresh: (path) => import(absolute(path)).catch(() => import(`${absolute(path)}?again=${Date.now()}`)),
  startWorker,
  makeSnapshot: () => makeSnapshot(build),
  /** The same where no service worker of ours keeps the release's cache. Once is enough for a page. */
  makeOwnSnapshot() {
    ownSnapshot ??= snapshots.makeRoom(build).then(() => makeSnapshot(build), console.warn);
  },
});

/** A worker's script must be of the page's own origin, but what it imports may be of any. */
function startWorker() {
  const address = absolute("worker.js");
  if (new URL(address).origin === location.origin) return new Worker(address, { type: "module" });
  importer ??= URL.createObjectURL(new Blob([`import ${JSON.stringify(address)};`], { type: "text/javascript" }));
  return new Worker(importer, { type: "module" });
}

async function makeSnapshot(build) {
  if (!build.pack || !(await snapshots.needsSnapshot(build).catch(() => false))) return;
  startWorker().postMessage({ build, isForSnapshot: true });
}

/** A slow download may take as long as it likes, so long as something keeps arriving. */
async function download(url, cache, signal, onData) {
  const ending = new AbortController();
  signal?.addEventListener("abort", () => ending.abort());
  let watchdog;
  const giveUp = () => {
    silenceMs = Math.min(2 * silenceMs, LONGEST_SILENCE_MS); // The line may only be slow to answer.
    ending.abort();
  };
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(giveUp, silenceMs);
  };
  heard();
  try {
    const reader = checked(await fetch(url, { cache, signal: ending.signal })).body.getReader();
    const chunks = [];
    for (let chunk; !(chunk = await reader.read()).done; heard()) {
      chunks.push(chunk.value);
      onData?.();
    }
    const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    chunks.reduce((place, chunk) => (bytes.set(chunk, place), place + chunk.length), 0);
    return bytes.buffer;
  } finally {
    clearTimeout(watchdog);
  }
}

/** Resolves to the bytes, which are whole by gzip's own checksum. */
function unzip(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start(build, { report, failedDownload, settings }, snapshot) {
  const sizes = new Map(Object.entries(build.sizes).map(([path, size]) => [absolute(path), size]));
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  const ending = new AbortController();
  const { signal } = ending;
  let received = 0;
  // What the service worker has stored was checked then, and comes too fast to need a bar.
  const isStored = !report || (hasOurServiceWorker() && !AGAIN);
  const count = (bytes) => isStored || signal.aborted || report((received += bytes) / total);
  if (isStored) report?.(1);
  const get = (url) => fetch(url, { cache: AGAIN ? "reload" : "default", signal }).then(checked);

  const responses = new Map();
  const obtain = async (url) => {
    const size = sizes.get(url);
    if (url.endsWith(".mjs")) {
      await Promise.all([importModule(url), AGAIN && get(url).then((response) => response.blob())]);
      return count(size);
    }
    const arrived = get(url);
    responses.set(url, arrived);
    const isForeign = url.startsWith(build.pyodide); // Our own copy has a relative address.
    await arrived.then((response) => isStored || measure(response.clone(), size, isForeign, count));
  };
  const gameUrl = build.firstPack && absolute(build.firstPack);
  const downloads = [...sizes.keys()].filter((url) => url !== gameUrl).map(obtain);
  const responseTo = (path) => responses.get(absolute(path));
  const bytesOf = async (path) => (await responseTo(path)).arrayBuffer();
  const unpacked = (path) => responseTo(path).then(unzip);
  const library = !snapshot && (build.pack ? unpacked(build.pack) : bytesOf(`${build.pyodide}python_stdlib.zip`));
  // The runtime is pinned and the browser is new enough, so a wasm that will not compile is damaged.
  const compiled = WebAssembly.compileStreaming(responseTo(`${build.pyodide}pyodide.asm.wasm`)).catch(failedDownload);
  // The game's own code comes last, so that Python starts while it is on its way.
  const game = compiled.then(async () => {
    if (!gameUrl || snapshot) return count(sizes.get(gameUrl) ?? 0);
    return (await Promise.all([obtain(gameUrl), unpacked(gameUrl)]).catch(failedDownload))[1];
  });
  const ready = Promise.all([Promise.all([...downloads, library]).catch(failedDownload), game]);
  const halves = build.rest && joinHalves(build).catch(failedDownload);
  const instantiate = async (imports) => {
    const [module, { instantiate }] = await Promise.all([compiled, halves || WebAssembly]);
    return { module, instance: await instantiate(module, imports) };
  };
  const scripts = () => ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importModule(build.pyodide + name));
  // The stock loader always fetches the library and the WebAssembly itself. Under this address it
  // gets this small script twice instead, which the browser has already and which is then ignored.
  const indexURL = `${absolute("runtime.js")}#`;
  const load = (more) => loadWith(build, scripts(), library, instantiate, { indexURL, ...more, ...settings });
  const fromFiles = () => (build.pack ? bootPrebuilt(build, load, game) : bootPlain(build, bytesOf, load));
  const booted = snapshot ? bootRestored(build, load, ready, snapshot) : fromFiles();
  try {
    const halted = halves ? halves.then(({ halted }) => halted.catch(failedDownload)) : new Promise(() => {});
    const [pyodide] = await Promise.race([Promise.all([booted, ready]), halted]);
    if (halves) await (await halves).finish();
    return pyodide;
  } catch (error) {
    await ready; // A download that failed is the better explanation.
    throw error;
  } finally {
    ending.abort();
  }
}

/** Sets `rest`. `halted` rejects if Python needs it before `finish`, and cannot have it. */
async function joinHalves(build) {
  const [{ Rest, canLinkAtOnce }, halt] = await Promise.all(["rest.js", "halt.js"].map(importModule));
  let tell;
  const halted = new Promise((_, reject) => (tell = reject));
  const isStored = hasOurServiceWorker() && "document" in self;
  const own = new Rest(absolute(build.rest), isStored, download, (cause) => {
    halt.rememberHalt();
    tell(cause);
  });
  rest = own;
  // A place or a link may need the rest at once. The board alone starts sooner without it.
  const atHand = isStored && location.hash && own.fetch();
  return {
    halted,
    async instantiate(module, imports) {
      const instance = await own.instantiate(module, imports);
      if (halt.hasHalted() || !canLinkAtOnce()) await own.link();
      return instance;
    },
    async finish() {
      tell = "document" in self ? halt.showHalt : (cause) => reportError(cause);
      await atHand;
    },
  };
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

async function measure(response, size, isForeign, count) {
  const reader = response.body.getReader();
  let left = size;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const bytes = Math.min(left, chunk.value.length);
    left -= bytes;
    count(bytes);
  }
  // Other copies of Pyodide may differ a little in size; an error page differs a lot.
  if (left > (isForeign ? size / 2 : 0)) throw new Error(`${response.url}: cut short`);
  count(left);
}

/** The packs are the game and its part of the standard library, already compiled. */
async function bootPrebuilt(build, load, game) {
  const [pyodide, bytes] = await Promise.all([load(build.settings), game]);
  // Through a file: an object that was handed to Python would stay, and no snapshot can hold one.
  pyodide.FS.writeFile("/tmp/first", new Uint8Array(bytes), { canOwn: true });
  pyodide.pyimport("sitecustomize").packs.add_file("/tmp/first");
  pyodide.FS.unlink("/tmp/first");
  return pyodide;
}

async function bootRestored(build, load, ready, { head, restoring }) {
  let watchdog;
  try {
    // A worker may be ended at any moment, so only the page's silence counts against a snapshot.
    isOnTrial = "document" in self;
    const restore = Promise.all([restoring, isOnTrial && snapshots.beginTrial(build)]).then(([write]) => write);
    const restored = load({ ...build.settings, _loadSnapshot: head, restore });
    const late = ready.then(() => new Promise((_, reject) => (watchdog = setTimeout(reject, RESTORE_MS))));
    const pyodide = await Promise.race([restored, late]);
    pyodide.pyimport("minesweeper.browser.element").destroy();
    return pyodide;
  } catch (cause) {
    throw { isFromSnapshot: true, cause };
  } finally {
    clearTimeout(watchdog);
  }
}

/** Starts stock Pyodide, and installs the game with micropip. */
async function bootPlain(build, bytesOf, load) {
  const lockFileContents = new TextDecoder().decode(await bytesOf(`${build.pyodide}pyodide-lock.json`));
  const pyodide = await load({ lockFileContents, packageBaseUrl: absolute(build.pyodide) });
  const extractDir = pyodide.pyimport("sysconfig.get_path")("purelib");
  pyodide.unpackArchive(await bytesOf(build.micropip), "wheel", { extractDir });
  pyodide.FS.writeFile(`/tmp/${build.wheel}`, new Uint8Array(await bytesOf(build.wheel)));
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${build.wheel}`);
  return pyodide;
}

/**
 * Starts Pyodide with the `scripts`, the `library` and the WebAssembly that are under way, by
 * Emscripten's hooks. `restore` resolves to what writes a snapshot into memory, in place of a library.
 * A bot's worker imports this file as a blob, so it must import no other itself.
 */
export async function loadWith(build, scripts, library, instantiate, { restore, ...settings }) {
  // WebKit's error for a failed fetch has no stack. Pyodide then takes it for no error, and whatever
  // awaits it waits for ever. So every error inherits an empty one, as in Firefox.
  if (!("stack" in Error.prototype)) Object.defineProperty(Error.prototype, "stack", { value: "", writable: true, configurable: true });
  const [{ loadPyodide }, { default: create }] = await Promise.all(scripts);
  const prepare = async (emscripten, imports) => {
    adapt(emscripten, imports, build.avoidsWasmGc);
    const [made, zip, write] = await Promise.all([instantiate(imports), library, restore]);
    emscripten.onRuntimeInitialized = () => {
      if (write) return write(emscripten.HEAP8);
      const [major, minor] = emscripten.API.pyVersionTuple;
      emscripten.FS.writeFile(`/lib/python${major}${minor}.zip`, new Uint8Array(zip), { canOwn: true });
    };
    return made;
  };
  const createPyodideModule = (emscripten) =>
    new Promise((resolve, reject) => {
      emscripten.instantiateWasm = (imports, receive) =>
        prepare(emscripten, imports).then(({ instance, module }) => receive(instance, module), reject);
      create(emscripten).then(resolve, reject);
    });
  return loadPyodide({ createPyodideModule, ...settings });
}

/** Keeps Pyodide from what crashes some browsers, or loses a page from the back/forward cache. */
function adapt(emscripten, { env }, avoidsWasmGc) {
  // Where it can, Pyodide runs each task on a stack of its own, which the game has no use for. Now
  // and then Chromium's allocation sampler reads past the end of such a stack.
  emscripten.jspiSupported = false;
  // Chromium drops a kept page in which a finalizer runs. The page's proxies have owners instead.
  if ("document" in self) emscripten.finalizationRegistry = { register() {}, unregister() {} };
  // Two small modules have garbage-collected types. The marker of errors is as fast in JavaScript.
  const marker = Symbol("error");
  env.Jsv_GetError_import = () => marker;
  env.JsvError_Check = (value) => value === marker;
  if (!avoidsWasmGc) return;
  // Without the other, a trampoline, Python makes its calls through JavaScript.
  const others = emscripten.onPreRuns.filter(({ name }) => name !== "setEmscriptenTrampoline");
  emscripten.onPreRuns.splice(0, Infinity, ...others);
}
