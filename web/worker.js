// Starts a second Python for the solver, off the page's thread. The first message says from where.
import { describe, startPython } from "./runtime.js";

async function start({ data: build }) {
  const pyodide = await startPython(build);
  if (!(await pyodide.pyimport("minesweeper.browser.later").load(describe(build)))) {
    throw new Error("The solver could not be downloaded");
  }
  await pyodide.pyimport("minesweeper.browser.worker").serve();
}

// A rejected promise would not reach the page.
addEventListener("message", (event) => start(event).catch(reportError), { once: true });
