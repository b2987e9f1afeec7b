// The half of Pyodide's WebAssembly that ordinary play does without.
// See docs/contributors/start.md.

/** A module that exports the function it imports, since a table takes no JavaScript function. */
const WRAPPER = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 4, 1, 96, 0, 0], // (type (func))
  ...[2, 7, 1, 1, 106, 1, 102, 0, 0], // (import "j" "f" (func))
  ...[7, 5, 1, 1, 102, 0, 0], // (export "f" (func 0))
);

/** After this much silence, a request that blocks the page would only freeze it. */
const STALLED_MS = 4000;

/** Chrome before 114 refuses a page any module of over 4 kB that it asks for at once. */
export function canLinkAtOnce() {
  const padded = new Uint8Array(8 + 3 + 8192);
  padded.set([...WRAPPER.slice(0, 8), 0, 128, 64]); // One custom section, of 8,192 zeroes.
  try {
    return Boolean(new WebAssembly.Module(padded));
  } catch {
    return false;
  }
}

/**
 * Instantiates the core. `onMiss` is called, in the middle of whatever Python is doing, if that
 * needs the rest before it is linked. It must link it at once, or throw.
 *
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 * @param {() => void} onMiss
 */
export async function instantiateCore(module, imports, onMiss) {
  const instance = await WebAssembly.instantiate(module, imports);
  const lent = { ...imports, core: instance.exports };
  const links = /** @type {WebAssembly.Table} */ (instance.exports.LINKS);
  let isLinked = false;
  const f = () => isLinked || onMiss();
  links.set(0, new WebAssembly.Instance(new WebAssembly.Module(WRAPPER), { j: { f } }).exports.f);
  // To link twice, as a miss during `link` does, is harmless: the rest has no state of its own.
  return {
    instance,
    /** @param {BufferSource} bytes */
    async link(bytes) {
      await WebAssembly.instantiate(bytes, lent);
      isLinked = true;
    },
    /** @param {BufferSource} bytes */
    linkAtOnce(bytes) {
      new WebAssembly.Instance(new WebAssembly.Module(bytes), lent);
      isLinked = true;
    },
    /** Python was stopped half-way through something, so it must never run, or save, again. */
    disable() {
      const functions = /** @type {WebAssembly.Table} */ (instance.exports.__indirect_function_table);
      for (let slot = 0; slot < functions.length; slot++) functions.set(slot, null);
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof instantiateCore>>} Core */

/** Brings the rest to one Python: in the background, or on the spot if it is needed sooner. */
export class Rest {
  /** @type {Core | undefined} */
  #core;
  /** @type {ArrayBuffer | undefined} */
  #bytes;
  /** @type {Promise<boolean> | undefined} */
  #linking;
  /** @type {number | undefined} When a download that has not ended last brought anything. */
  #heardAt;
  /** The last try ended in silence. The next may well bring a few bytes, and then stall too. */
  #wentSilent = false;
  #unneeded = new AbortController();
  #isLinked = false;
  /** Its bytes come from our service worker, which has checked them. */
  #isStored;
  #url;
  #download;
  #onHalt;

  /**
   * @param {string} url
   * @param {boolean} isStored
   * @param {(url: string, cache: RequestCache, signal: AbortSignal, onData?: () => void) => Promise<ArrayBuffer>} download
   * @param {(cause: unknown) => void} onHalt
   */
  constructor(url, isStored, download, onHalt) {
    this.#isStored = isStored;
    this.#url = url;
    this.#download = download;
    this.#onHalt = onHalt;
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Imports} imports
   */
  async instantiate(module, imports) {
    this.#core = await instantiateCore(module, imports, () => this.#linkOnTheSpot());
    return this.#core.instance;
  }

  /** Whether Python may call into it: it is linked, or can be with no request. */
  get isThere() {
    return this.#isLinked || (this.#isStored && Boolean(this.#bytes));
  }

  /** Has the bytes at hand, so that a miss needs no request. */
  async fetch() {
    this.#bytes ??= await this.#download(this.#url, "default", this.#unneeded.signal).catch(() => undefined);
  }

  /** Resolves to whether it is linked, after three tries at most. Calling again starts afresh. */
  link() {
    this.#linking ??= this.#tryToLink().finally(() => {
      this.#linking = undefined;
    });
    return this.#linking;
  }

  async #tryToLink() {
    const { signal } = this.#unneeded;
    for (const cache of /** @type {const} */ (["default", "reload", "reload"])) {
      if (signal.aborted) break;
      try {
        this.#bytes ??= await this.#downloadOnce(cache);
        await this.#core?.link(this.#bytes);
        this.#isLinked = true;
        this.#unneeded.abort();
      } catch {
        this.#isStored = false;
      }
      this.#bytes = undefined;
    }
    return this.#isLinked;
  }

  /** @param {RequestCache} cache */
  async #downloadOnce(cache) {
    const hear = () => {
      this.#heardAt = performance.now();
    };
    hear();
    try {
      return await this.#download(this.#url, cache, this.#unneeded.signal, hear);
    } catch (error) {
      this.#wentSilent = /** @type {Error} */ (error).name === "AbortError";
      throw error;
    } finally {
      this.#heardAt = undefined;
    }
  }

  get #isStalled() {
    if (this.#bytes) return false;
    return this.#wentSilent || performance.now() - (this.#heardAt ?? Infinity) > STALLED_MS;
  }

  #linkOnTheSpot() {
    // First, for a second request of one address may be made to wait for the first.
    this.#unneeded.abort();
    const first = () => this.#bytes ?? fetchAtOnce(this.#url);
    const pastTheCache = () => fetchAtOnce(`${this.#url}?again=${Date.now()}`);
    /** @type {unknown} */
    let fault = new Error(`${this.#url}: stalled`);
    for (const bytes of this.#isStalled ? [] : [first, pastTheCache]) {
      try {
        this.#core?.linkAtOnce(bytes());
        this.#bytes = undefined;
        this.#isLinked = true;
        return;
      } catch (error) {
        fault = error;
      }
    }
    this.#core?.disable();
    this.#onHalt(fault);
    throw fault;
  }
}

/**
 * Python cannot wait for a promise in mid-call. Input queues up meanwhile, and none is lost.
 *
 * @param {string} url
 */
function fetchAtOnce(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  // A page may ask only for text in this way. This charset keeps each byte in a character's low half.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${url}: HTTP ${request.status}`);
  const text = request.responseText;
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}
