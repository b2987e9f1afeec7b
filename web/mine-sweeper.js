// Defines <mine-sweeper>, and covers the wait for Python, which does everything after that.
// A classic script, not a module: modules do not load from file:, where we owe an explanation.
(() => {
  const BUILD = null; // `minesweeper build` fills this in.
  if (!BUILD || customElements.get("mine-sweeper")) return;

  const base = new URL(BUILD.folder, document.currentScript.src).href;
  const STALL_MS = 20_000;
  const TROUBLE = {
    file:
      "Browsers cannot run this game from a file. " +
      "In this folder, run “python3 -m http.server” and open the address that it prints.",
    wasm:
      "The game needs WebAssembly, which this browser lacks or has turned off. " +
      "Turn it on, or use a current Chrome, Edge, Firefox or Safari.",
    download: "Part of the game could not be downloaded. Check your connection, then reload the page.",
    stalled:
      "This is taking longer than it should. Keep waiting, or check your connection and reload the page. " +
      "A browser that is out of date may need updating.",
    start: "Python could not start. Reload the page; if that does not help, update your browser.",
  };

  const progress = new EventTarget();
  // Adopted, because a security policy may forbid <style>.
  const styles = new CSSStyleSheet();
  styles.replaceSync(BUILD.styles);
  let python; // One interpreter for all the games on the page.

  // `minesweeper build` puts sketch.js here.

  function hasWebAssembly() {
    try {
      return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
    } catch {
      return false;
    }
  }

  async function loadPython() {
    if (location.protocol === "file:") throw { trouble: "file" };
    if (!hasWebAssembly()) throw { trouble: "wasm" };
    const { describe, startPython } = await import(new URL("runtime.js", base)).catch(failedDownload);
    const report = (detail) => progress.dispatchEvent(new CustomEvent("advance", { detail }));
    const { markup, dialogs, styles, ...build } = BUILD;
    const pyodide = await startPython(build, { report, failedDownload, mayRestore: true });
    const { mount } = pyodide.pyimport("minesweeper.browser.element");
    return (host, ...rest) => mount(host, describe(build), ...rest);
  }

  function failedDownload(cause) {
    throw { trouble: "download", cause };
  }

  /** Resolves once the element is within a screen of being seen. */
  function comesNear(element, signal) {
    return new Promise((resolve) => {
      const notice = (entries) => entries.some((entry) => entry.isIntersecting) && resolve();
      const observer = new IntersectionObserver(notice, { rootMargin: "100%" });
      observer.observe(element);
      signal.addEventListener("abort", () => observer.disconnect());
    });
  }

  customElements.define(
    "mine-sweeper",
    class extends HTMLElement {
      #connection;

      constructor() {
        super();
        this.attachShadow({ mode: "open" }).adoptedStyleSheets = [styles];
      }

      connectedCallback() {
        this.#connection = new AbortController();
        this.#start(this.#connection.signal);
      }

      disconnectedCallback() {
        this.#connection.abort();
        this.shadowRoot.replaceChildren();
      }

      // Being defined, this lets moveBefore() keep the game.
      connectedMoveCallback() {}

      async #start(signal) {
        const root = this.shadowRoot;
        root.innerHTML = BUILD.markup;
        const endSketch = sketch(this, signal);
        if (!this.hasAttribute("page-keys")) await comesNear(this, signal);
        const [loading, bar, words, reload] = [
          ".loading",
          ".loading progress",
          ".loading p",
          ".loading button",
        ].map((selector) => root.querySelector(selector));
        const explain = (trouble) => {
          loading.classList.add("trouble");
          words.textContent = TROUBLE[trouble];
          bar.hidden = trouble !== "stalled";
          reload.hidden = trouble === "file";
        };
        reload.onclick = () => location.reload();

        // Pyodide never settles when its wasm will not compile, so silence needs an answer too.
        let watchdog;
        const advance = ({ detail: fraction }) => {
          bar.value = fraction;
          words.textContent = fraction < 1 ? "Downloading Python…" : "Starting Python…";
          reload.hidden = true;
          loading.classList.remove("trouble");
          clearTimeout(watchdog);
          watchdog = setTimeout(explain, STALL_MS, "stalled");
        };
        advance({ detail: 0 });
        progress.addEventListener("advance", advance, { signal });

        try {
          const mount = await (python ??= loadPython());
          if (signal.aborted) return;
          root.firstChild.insertAdjacentHTML("beforeend", BUILD.dialogs); // No part of the first paint.
          const mounted = await mount(this, endSketch, signal);
          const unmount = () => {
            mounted.close();
            mounted.destroy();
          };
          loading.remove();
          if (signal.aborted) unmount();
          else signal.addEventListener("abort", unmount);
        } catch (error) {
          console.error(error.cause ?? error);
          explain(error.trouble ?? "start");
        } finally {
          clearTimeout(watchdog);
          progress.removeEventListener("advance", advance);
        }
      }
    },
  );
})();
