// node in_pyodide.mjs PLAN: runs pytest in the split Pyodide. See in_pyodide.py.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { folder, mounts, settings, pytestArguments } = JSON.parse(process.argv[2]);
const load = (/** @type {string} */ name) => import(pathToFileURL(`${folder}/${name}`).href);
const scripts = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs", "rest.mjs"].map(load));
const [{ loadPyodide }, { default: create }, { instantiateCore }] = scripts;

// Node itself would quote the line that failed, and Pyodide's are very long.
process.on("uncaughtException", (error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});

async function instantiateWasm(imports, receive) {
  const marker = Symbol("error");
  Object.assign(imports.env, { Jsv_GetError_import: () => marker, JsvError_Check: (value) => value === marker });
  const module = await WebAssembly.compile(readFileSync(`${folder}/pyodide.asm.wasm`));
  const core = await instantiateCore(module, imports, () => {
    console.log("The rest was linked at a miss.");
    core.linkAtOnce(readFileSync(`${folder}/rest.wasm`));
  });
  globalThis.coreExports = core.instance.exports;
  receive(core.instance, module);
}

const createPyodideModule = (emscripten) => create(Object.assign(emscripten, { instantiateWasm }));
const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule, ...settings });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
await load("probe.mjs");
process.exitCode = pyodide.runPython("import runpy; runpy.run_path('/repository/tests/split/inside.py')['main']")(
  ...pytestArguments,
);
