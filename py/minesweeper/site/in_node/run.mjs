// node run.mjs FOLDER. Starts the Pyodide in FOLDER, and hands over to compile_all.py.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
// The same bytes from the same sources, and no column numbers, which are a tenth of the size.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: folder, env });
pyodide.mountNodeFS("/build", folder);
await pyodide.runPythonAsync(readFileSync(new URL("compile_all.py", import.meta.url), "utf8"));
await pyodide.runPythonAsync("await main()");
