// Starts a second Python for the solver, off the page's thread. The first message says from where.
addEventListener(
  "message",
  async ({ data: build }) => {
    try {
      const indexURL = new URL(build.pyodide, import.meta.url).href;
      const wheel = fetch(new URL(build.wheel, import.meta.url)).then((file) => file.arrayBuffer());
      const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
      const pyodide = await loadPyodide({ indexURL });
      pyodide.unpackArchive(await wheel, "zip");
      await pyodide.pyimport("minesweeper.browser.worker").serve();
    } catch (error) {
      reportError(error); // A rejected promise would not reach the page.
    }
  },
  { once: true },
);
