// node in_pyodide.mjs PLAN: runs pytest in the split Pyodide. See in_pyodide.py.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { folder, mounts, settings, pytestArguments } = JSON.parse(process.argv[2]);
const load = (/** @type {string} */ name) => import(pathToFileURL(`${folder}/${name}`).href);
const [{ loadPyodide }, { instantiateCore }] = await Promise.all(["pyodide.mjs", "rest.mjs"].map(load));

// Node itself would quote the line that failed, and Pyodide's are very long.
process.on("uncaughtException", (error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});

const { instantiate } = WebAssembly;
/** @type {import("../../web/rest.js").Core} */
let core;
/** @type {(source: any, imports?: WebAssembly.Imports) => Promise<any>} */
const instantiateTheCore = async (source, imports) => {
  if (!imports?.env || source instanceof WebAssembly.Module) return instantiate(source, imports);
  const module = await WebAssembly.compile(source);
  core = await instantiateCore(module, imports, () => {
    console.log("The rest was linked at a miss.");
    core.linkAtOnce(readFileSync(`${folder}/rest.wasm`));
  });
  Object.assign(globalThis, { coreExports: core.instance.exports });
  return { module, instance: core.instance };
};
WebAssembly.instantiate = instantiateTheCore;

const pyodide = await loadPyodide({ indexURL: folder, ...settings });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
await load("probe.mjs");
process.exitCode = pyodide.runPython("import runpy; runpy.run_path('/repository/tests/split/inside.py')['main']")(
  ...pytestArguments,
);
