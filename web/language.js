// Chooses an element's language and fetches its markup, which the first paint needs.
// The build puts this inside mine-sweeper.js, so its syntax too is that of 2020.

/** @typedef {{ languages: Record<string, Record<string, string>>, markup: string, dialogs: string }} Build */

/**
 * @param {Build} build Has the hash of each language's files.
 * @param {string} base The address of the app's folder.
 */
// biome-ignore lint/correctness/noUnusedVariables: the loader calls it.
function languages(build, base) {
  const PATIENCE_MS = 15000;
  const codes = ["en", ...Object.keys(build.languages)];
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  const downloads = new Map();

  /** @param {string} tag */
  const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];

  /** @param {readonly string[]} wanted */
  function closest(wanted) {
    for (const tag of wanted) {
      const kin = codes.filter((code) => primary(code) === primary(tag));
      if (kin.length) return kin.find((code) => code.toLowerCase() === tag.toLowerCase()) ?? kin[0];
    }
    return "en";
  }

  /** @param {Element} host */
  function codeFor(host) {
    if (!host.hasAttribute("full-page")) {
      const tag = host.closest("[lang]")?.getAttribute("lang");
      return closest(tag ? [tag] : navigator.languages);
    }
    let picked = "";
    try {
      picked = localStorage.getItem("minesweeper.language") ?? "";
    } catch {}
    return closest([picked, ...navigator.languages]);
  }

  /**
   * @param {string} code
   * @param {string} name
   */
  function download(code, name) {
    const path = `languages/${code}/${name}`;
    const address = base + path;
    /** @param {RequestCache} cache */
    const attempt = (cache) =>
      new Promise((resolve, reject) => {
        setTimeout(reject, PATIENCE_MS, new Error(`${address} has stalled`));
        fetch(address, { cache, integrity: build.languages[code][path] })
          .then((response) => response.arrayBuffer())
          .then(resolve, reject);
      });
    const bytes = downloads.get(address) ?? attempt("default").catch(() => attempt("reload"));
    downloads.set(address, bytes);
    bytes.catch(() => downloads.delete(address));
    return bytes;
  }

  /** @param {string} code */
  async function fetchPage(code) {
    const [page] = await Promise.all([download(code, "page.json"), download(code, "first.mo")]);
    return JSON.parse(new TextDecoder().decode(page));
  }

  /** @param {string} picked */
  async function fetchOther(picked) {
    const code = closest([picked, ...navigator.languages]);
    if (code === "en") return true;
    return Promise.all([fetchPage(code), download(code, "later.mo")]).then(Boolean, () => false);
  }

  /** @param {{ code: string, direction: string, markup: string, dialogs: string }} page */
  const describe = (page) => ({
    python: "",
    ...page,
    region: navigator.languages.find((tag) => primary(tag) === primary(page.code)) ?? page.code,
    catalogue: (/** @type {string} */ part) => download(page.code, `${part}.mo`),
    fetchOther,
  });
  const english = describe({ markup: build.markup, dialogs: build.dialogs, code: "en", direction: "ltr" });

  /** @param {{ code: string, direction: string, index: string }} page */
  async function translateDocument({ code, direction, index }) {
    const source = new DOMParser().parseFromString(index, "text/html");
    Object.assign(document.documentElement, { lang: code, dir: direction });
    document.title = source.title;
    if (document.readyState === "loading") {
      await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
    }
    for (const part of source.querySelectorAll("[data-prose]")) {
      document.querySelector(`[data-prose=${part.getAttribute("data-prose")}]`)?.replaceWith(part);
    }
  }

  /**
   * English comes at once, and also where the language cannot be had.
   * @param {Element} host
   */
  function load(host) {
    const code = codeFor(host);
    if (code === "en") return english;
    host.toggleAttribute("data-translating", true);
    return fetchPage(code)
      .then(async (page) => {
        if (host.hasAttribute("full-page")) await translateDocument(page);
        return describe(page);
      })
      .catch(() => english)
      .finally(() => host.removeAttribute("data-translating"));
  }

  return { codeFor, load };
}
