// Starts a second Python, off the page's thread: for the solver, or to make the snapshot.
import { describe, startPython } from "./runtime.js";
import { giveUpSnapshot, saveSnapshot } from "./snapshot.js";

async function solve(build) {
  const pyodide = await startPython(build, { mayRestore: true });
  if (!(await pyodide.pyimport("minesweeper.browser.loading").finish_pack(describe(build)))) {
    throw new Error("The solver could not be downloaded");
  }
  await pyodide.pyimport("minesweeper.browser.platform.worker").serve();
}

async function makeSnapshot(build) {
  const pyodide = await startPython(build, { settings: { _makeSnapshot: true } });
  // A restore writes over all memory, and must not wipe the data of a rest that is linked by then.
  if (!(await describe(build).linkRest())) return;
  // Through a file: an object that was handed to Python would stay, and no snapshot can hold one.
  pyodide.FS.writeFile("/tmp/later", new Uint8Array(await describe(build).fetchLaterPack()));
  try {
    pyodide.pyimport("minesweeper.browser.element").import_all("/tmp/later");
    await saveSnapshot(build, pyodide);
  } catch {
    await giveUpSnapshot(build);
  }
}

function start({ data: { build, isForSnapshot } }) {
  if (isForSnapshot) makeSnapshot(build).finally(close);
  else solve(build).catch(reportError); // A rejected promise would not reach the page.
}

addEventListener("message", start, { once: true });
