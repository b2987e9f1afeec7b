// node run.mjs FOLDER SETTINGS. The folder holds Pyodide, the two wheels and a copy of the scripts
// beside this, and the settings are those with which the page starts Pyodide.
// Writes python.zip, which starts Pyodide, first.bin for the first move, and later.bin with the rest.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const ELEMENT = "minesweeper.browser.element";
// What is imported only at the moment of use.
const ON_DEMAND = [
  ...["ascii", "latin_1", "utf_8_sig"],
  ...["16", "16_le", "16_be", "32", "32_le", "32_be"].map((form) => `utf_${form}`),
].map((codec) => `encodings.${codec}`);
ON_DEMAND.push("_pylong"); // The interpreter's own helper for very long integers.
ON_DEMAND.push("__future__"); // For source that is run in the page. The packs have no such import.

// Node itself would quote the line that failed, and Pyodide's are a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exitCode = 1;
});

const indexURL = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
// The same bytes from the same sources, and no column numbers, which are a tenth of the size.
const stock = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
stock.mountNodeFS("/build", indexURL);
stock.pyimport("sys").path.append("/build");
const compiler = stock.pyimport("compile_all");
const game = (await compiler.install()).toJs();
const codePages = stock.pyimport("minesweeper.records.names").CODE_PAGES.toJs();
ON_DEMAND.push(...codePages.map((name) => `encodings.${name.replace("-", "_")}`));
const abridged = compiler.write_trial(game, ON_DEMAND).toJs();

const start = (library) => loadPyodide({ indexURL, stdLibURL: `${indexURL}/${library}`, ...JSON.parse(process.argv[3]) });
function loadedAfter(pyodide, pack, modules) {
  if (pack) pyodide.pyimport("sitecustomize").packs.add(pyodide.toPy(new Uint8Array(readFileSync(`${indexURL}/${pack}`))));
  modules.forEach((name) => pyodide.pyimport(name));
  return [...pyodide.pyimport("sys").modules];
}

// The packs hold what a Python that is started from them really loads.
const trial = await start("trial.zip");
const python = loadedAfter(trial, null, []);
const first = loadedAfter(trial, null, [ELEMENT]);
loadedAfter(trial, "trial.bin", abridged);
for (const name of abridged) trial.pyimport("sitecustomize").packs.complete(name);
compiler.write_packs(python, first, loadedAfter(trial, null, [...game, ...ON_DEMAND]));

// A module that was cut in the wrong place stops the build.
const proof = await start("python.zip");
loadedAfter(proof, "first.bin", [ELEMENT]);
loadedAfter(proof, "later.bin", game);
