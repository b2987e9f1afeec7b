// Defines <mine-sweeper>, and covers the wait for Python, which does everything after that.
// A classic script, not a module: modules do not load from file:, where we owe an explanation.
// Its syntax is that of 2020, so that a browser that is too old can be told so.
(() => {
  const BUILD = null; // `minesweeper build` fills this in.
  if (!BUILD) return;

  const thisScript = document.currentScript;
  const base = new URL(BUILD.folder, thisScript.src).href;
  const home = new URL("..", base).href; // The deployed copy's own page.
  const isAway = new URL(home).origin !== location.origin;
  const STALL_MS = 20000;
  const BAR_STEPS = 25;
  const ASK_MS = 4000;
  const OLDEST = { Chrome: 112, Firefox: 113 };
  const FIRST_IOS_WITH_SAFE_GC = 26;

  const progress = new EventTarget();
  let styles;
  let python; // One interpreter for all the games on the page.

  let isForbidden = false;
  document.addEventListener("securitypolicyviolation", ({ disposition, blockedURI, effectiveDirective }) => {
    if (effectiveDirective === "worker-src") return; // The page then does the solver's work.
    if (disposition === "enforce" && blockedURI.startsWith(home)) isForbidden = true;
  });

  // `minesweeper build` puts language.js and sketch.js here.

  const { codeFor, load: loadLanguage } = languages(BUILD, base);

  /** Safari is known by what came with 16.4, since other browsers on iOS do not give its version. */
  function isTooOld() {
    const [, browser, version] = /\b(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent) ?? [];
    const canBeStyled = "adoptedStyleSheets" in document && CSS.supports("container-type", "inline-size");
    return !canBeStyled || version < OLDEST[browser];
  }

  /**
   * WebAssembly's garbage-collected types can crash the tab on iOS 18 (WebKit bug 293113). Only
   * `Version/` tells 26 from 18. An iPad calls itself a Mac, and a worker cannot tell it from one.
   */
  function mustAvoidWasmGc() {
    const { userAgent, maxTouchPoints } = navigator;
    const isIos = /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
    return isIos && !(/\bVersion\/(\d+)/.exec(userAgent)?.[1] >= FIRST_IOS_WITH_SAFE_GC);
  }

  function mayCompile() {
    try {
      return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
    } catch {
      return false;
    }
  }

  /** Resolves to `{ mount }`, or to `{ showNewer }` if this release has left the server. */
  async function loadPython() {
    if (location.protocol === "file:") throw { trouble: "file" };
    if (!mayCompile()) throw { trouble: window.WebAssembly ? "policy" : "wasm" };
    try {
      return await tryToStart("");
    } catch (error) {
      console.warn(error.cause ?? error);
    }
    // The HTTP cache may hold a damaged file, or this script from before a deploy, and Reload would
    // find them there too. A module that has failed is only tried again under another address.
    const again = `?again=${Date.now()}`;
    const renewals = ["../mine-sweeper.js", "runtime.js", "snapshot.js", "worker.js"].map((name) => renew(name));
    const [renewed] = await Promise.allSettled(renewals);
    const newer = await newerRelease(again);
    if (newer) return { showNewer: newer.show };
    return tryToStart(again).catch((error) => {
      // A script may be run from any origin, but a file is read only if its server allows that.
      const isRefused = isAway && newer === null && renewed.status === "rejected";
      throw isForbidden || isRefused ? { trouble: isForbidden ? "policy" : "refused", cause: error.cause } : error;
    });
  }

  function renew(name, options) {
    return fetch(new URL(name, base), { cache: "reload", ...options }).then((response) => response.blob());
  }

  /** Resolves to why a later file cannot be had: "policy", "replaced", or "" if that is not known. */
  async function obstacle() {
    const silence = new Promise((resolve) => setTimeout(resolve, ASK_MS));
    const newer = await Promise.race([newerRelease(`?again=${Date.now()}`), silence]);
    return newer ? "replaced" : isForbidden ? "policy" : "";
  }

  async function tryToStart(again) {
    const runtime = await import(new URL(`runtime.js${again}`, base)).catch(failedDownload);
    const report = (detail) => progress.dispatchEvent(new CustomEvent("advance", { detail }));
    const { markup, dialogs, styles, languages, ...build } = BUILD;
    build.avoidsWasmGc = mustAvoidWasmGc(); // Every worker is given `build`.
    const pyodide = await runtime.startPython(build, { report, failedDownload, mayRestore: true });
    const { mount } = pyodide.pyimport("minesweeper.browser.element");
    const described = { ...runtime.describe(build), isAway, obstacle };
    return { mount: (host, ...rest) => runtime.firstUse(build, () => mount(host, described, ...rest)) };
  }

  function failedDownload(cause) {
    throw { trouble: "download", cause };
  }

  /**
   * Runs the loader that the server has now, which answers with an event: see the end of this file.
   * Resolves to that answer if its release is another, to null if it is ours, or else to nothing.
   */
  async function newerRelease(again) {
    const script = document.createElement("script");
    Object.assign(script, { src: new URL(`../mine-sweeper.js${again}`, base), nonce: thisScript.nonce });
    const current = await new Promise((resolve) => {
      script.addEventListener("release", (event) => resolve(event.detail));
      script.onload = script.onerror = () => resolve();
      document.head.append(script);
    }).finally(() => script.remove());
    if (!current || current.release === BUILD.release) return current && null;
    // For the next visit. Asked for as a script tag asks, since a cache may keep the two ways apart.
    await renew("../mine-sweeper.js", { mode: "no-cors", credentials: "include" }).catch(() => {});
    return current;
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

  /** Resolves once the reader has used the element. A touch that only scrolls the page is no use. */
  function isTouched(root, signal) {
    return new Promise((resolve) => {
      const notice = (event) => event.isTrusted && resolve();
      for (const kind of ["pointerup", "click", "focusin"]) root.addEventListener(kind, notice, { signal });
    });
  }

  function adoptStyles(root) {
    // Adopted, because a security policy may forbid <style>.
    if (!styles) (styles = new CSSStyleSheet()).replaceSync(BUILD.styles);
    root.adoptedStyleSheets = [styles];
  }

  /** In another site's page, the rules and the licences are those of the deployed copy. */
  function leadHome(root) {
    for (const link of root.querySelectorAll("a[data-home]")) {
      Object.assign(link, { href: home + link.dataset.home, target: "_blank" });
    }
  }

  /** Lays the game out unseen while its language comes, so that the page around it does not shift. */
  async function keepRoom(host, signal) {
    const linked = host.hasAttribute("board") ? await linkedBoard(host) : "";
    if (signal.aborted) return;
    host.shadowRoot.innerHTML = `<div class="themed stand-in">${BUILD.markup}</div>`;
    adoptStyles(host.shadowRoot);
    await sketch(host, signal, linked, () => "")();
  }

  /**
   * Writes to many cells at once, as each call from Python is dear. Tabs part the fields of a line. The first
   * line has attributes' names. Each other has a row's index from the end, a cell's index, and the first few
   * values. An empty value removes its attribute.
   */
  function setAttributes({ children: rows }, text) {
    const lines = text.split("\n");
    const names = lines.shift().split("\t");
    for (const line of lines) {
      const fields = line.split("\t");
      const cell = rows[rows.length - 1 - fields[0]].children[+fields[1]];
      for (let n = 2; n < fields.length; n++) {
        if (fields[n]) cell.setAttribute(names[n - 2], fields[n]);
        else cell.removeAttribute(names[n - 2]);
      }
    }
  }

  /** Fills the element, until `signal` is aborted. */
  async function show(host, signal) {
    const root = host.shadowRoot;
    const coming = loadLanguage(host);
    if (coming.then && !host.hasAttribute("full-page") && !isTooOld()) await keepRoom(host, signal);
    const language = coming.then ? await coming : coming; // English is painted with no delay at all.
    if (signal.aborted) return;
    const room = root.querySelector(".stand-in")?.clientHeight;
    root.innerHTML = `<div class="themed" lang="${language.code}" dir="${language.direction}">${language.markup}</div>`;
    if (room) root.firstChild.style.setProperty("min-height", `${room}px`); // Until the sketch sizes it.
    const sayings = root.querySelector(".sayings").content;
    const say = (name) => sayings.querySelector(`[data-saying=${name}]`).textContent;
    if (isTooOld()) {
      root.firstChild.innerHTML = '<p role="alert"></p>';
      root.querySelector("p").textContent = say("old");
      return;
    }
    adoptStyles(root);
    root.firstChild.classList.toggle("away", isAway);
    if (isAway) leadHome(root);
    const loading = root.querySelector(".loading");
    loading.hidden = true;
    const linked = host.hasAttribute("board") ? await linkedBoard(host) : "";
    if (signal.aborted) return;
    const endSketch = sketch(host, signal, linked, say);
    // Whoever follows a shared link has come for the game, however far down the page it is.
    if (!hasLink() || host.matches("[controls=minimal], [controls=none]")) {
      if (host.getAttribute("loading") === "click") await isTouched(root, signal);
      else if (!host.matches("[page-keys], [data-recipe]")) await comesNear(host, signal);
    }
    loading.hidden = false;
    const [bar, words, reload, leave] = ["progress", "p", "button", "a"].map((name) => loading.querySelector(name));
    const explain = (trouble) => {
      loading.classList.add("trouble");
      words.textContent = say(trouble);
      bar.hidden = trouble !== "stalled";
      leave.hidden = !isAway || !["policy", "refused"].includes(trouble);
      reload.hidden = trouble === "file" || !leave.hidden;
    };
    reload.onclick = () => location.reload();

    // A download may neither end nor fail, so silence needs an answer too.
    let watchdog;
    const advance = ({ detail: fraction }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(explain, STALL_MS, "stalled");
      const shown = Math.floor(fraction * BAR_STEPS) / BAR_STEPS;
      if (shown === bar.position && !loading.matches(".trouble")) return; // Each change costs a layout.
      bar.value = shown;
      words.textContent = say(fraction < 1 ? "downloading" : "starting");
      reload.hidden = true;
      loading.classList.remove("trouble");
    };
    advance({ detail: 0 });
    progress.addEventListener("advance", advance, { signal });

    try {
      python = python ?? loadPython();
      const { mount, showNewer } = await python;
      if (showNewer) await endSketch();
      if (signal.aborted) return;
      if (showNewer) return void showNewer(host, signal);
      root.firstChild.insertAdjacentHTML("beforeend", language.dialogs); // No part of the first paint.
      if (isAway) leadHome(root);
      const mounted = await mount(host, endSketch, signal, language, setAttributes);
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

  const connections = new WeakMap();

  function startAgain(host) {
    host.disconnectedCallback();
    host.connectedCallback();
  }

  class MineSweeper extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: "open" });
    }

    connectedCallback() {
      connections.set(this, new AbortController());
      const { signal } = connections.get(this);
      show(this, signal);
      if (this.hasAttribute("full-page")) return;
      const code = codeFor(this);
      const observer = new MutationObserver(() => codeFor(this) === code || startAgain(this));
      observer.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
      signal.addEventListener("abort", () => observer.disconnect());
    }

    disconnectedCallback() {
      connections.get(this).abort();
      this.shadowRoot.innerHTML = "";
    }

    static get observedAttributes() {
      return ["preset", "no-guess", "theme", "board", "lesson", "puzzle", "loading"];
    }

    // Python follows them, once it is on its way. Until then the board is painted again.
    attributeChangedCallback() {
      if (this.shadowRoot.querySelector(".loading[hidden]")) startAgain(this);
    }

    newGame() {
      this.shadowRoot.querySelector("[data-command=restart]")?.click();
    }

    // Being defined, this lets moveBefore() keep the game.
    connectedMoveCallback() {}
  }

  // The browser offers its prompt to install before Python is there. A host's page keeps its own.
  const wholePage = () => (isAway ? null : document.querySelector("mine-sweeper[full-page]"));
  addEventListener("appinstalled", () => delete wholePage()?.installPrompt);
  addEventListener("beforeinstallprompt", (event) => {
    if (!wholePage()) return;
    event.preventDefault();
    wholePage().installPrompt = event;
  });

  // An element is defined once only, so an older loader that has defined it calls our `show`.
  // Later releases must keep this event as it is.
  thisScript.dispatchEvent(new CustomEvent("release", { detail: { release: BUILD.release, show } }));
  if (!customElements.get("mine-sweeper")) customElements.define("mine-sweeper", MineSweeper);
})();
