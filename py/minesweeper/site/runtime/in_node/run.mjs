// node run.mjs FOLDER SETTINGS. The folder holds Pyodide, the two wheels and a copy of the scripts
// beside this, and the settings are those with which the page starts Pyodide.
// Writes python.zip, which starts Pyodide, first.bin for the first move, and later.bin with the rest.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// What is imported only at the moment of use.
const ON_DEMAND = [
  ...["ascii", "latin_1", "utf_8_sig"],
  ...["16", "16_le", "16_be", "32", "32_le", "32_be"].map((form) => `utf_${form}`),
].map((codec) => `encodings.${codec}`);
ON_DEMAND.push("_pylong"); // The interpreter's own helper for very long integers.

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

// The packs hold what a Python that is started from them really loads.
const trial = await loadPyodide({ indexURL, stdLibURL: `${indexURL}/trial.zip`, ...JSON.parse(process.argv[3]) });
function loadedAfter(modules) {
  modules.forEach((name) => trial.pyimport(name));
  return [...trial.pyimport("sys").modules];
}
const python = loadedAfter([]);
const first = loadedAfter(["minesweeper.browser.element"]);
const { packs } = trial.pyimport("sitecustomize");
packs.add(trial.toPy(new Uint8Array(readFileSync(`${indexURL}/trial.bin`))));
for (const name of abridged) packs.complete(trial.pyimport(name).__name__);
compiler.write_packs(python, first, loadedAfter([...game, ...ON_DEMAND]));
