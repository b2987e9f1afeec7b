// Starts the Python that bots run in: with the whole standard library, and the game's own sources.
import { describe, startPython } from "../../runtime.js";

/**
 * @typedef {{ pack?: string, sizes: Record<string, number> }} Build
 * @typedef {{ address: string, size: number }} Library
 */

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return response.json();
}

/**
 * The same build, with `library` in place of its trimmed one.
 *
 * @param {Build} build
 * @param {Library} [library]
 */
function having(build, library) {
  if (!library) return build;
  const others = Object.entries(build.sizes).filter(([path]) => path !== build.pack);
  return { ...build, pack: library.address, sizes: Object.fromEntries([...others, [library.address, library.size]]) };
}

/** @param {Build} build */
async function serve(build) {
  const place = await download("place.json");
  const starting = startPython(having(build, place.library), { mayRestore: false });
  const [pyodide, sources] = await Promise.all([starting, download("sources.json")]);
  if (!(await describe(build).linkRest())) throw new Error("The rest of Python could not be downloaded");
  const packages = pyodide.pyimport("sysconfig.get_path")("purelib");
  for (const [path, text] of Object.entries(sources)) {
    pyodide.FS.mkdirTree(`${packages}/${path.replace(/\/[^/]*$/, "")}`);
    pyodide.FS.writeFile(`${packages}/${path}`, text);
  }
  pyodide.pyimport("importlib").invalidate_caches();
  // Such as after os._exit(), when no Python is left to say so.
  pyodide._api.on_fatal = () => postMessage(null);
  const micropip = new URL(`../../${place.micropip}`, import.meta.url).href;
  await pyodide.pyimport("minesweeper.browser.platform.bots_worker").serve(micropip);
}

// A rejected promise would not reach the page.
addEventListener("message", ({ data }) => serve(data.build).catch(reportError), { once: true });
