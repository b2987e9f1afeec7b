// The web APIs that Python calls, as far as names tell: what hangs from `js`, names in camelCase,
// which Python's own never are, and an element's property that is set. A name that the
// file tests with `getattr` or `hasattr` has a way round.
import { anyMember, global, lineAt, member } from "./support.js";

const TEXT = /"""[\s\S]*?"""|(?<!f)"(?:\\.|[^"\\\n])*"|#.*/g;
/** @type {Record<string, string>} */
const TYPES = { document: "Document", navigator: "Navigator", window: "Window", performance: "Performance", crypto: "Crypto" };

/** @type {[RegExp, (...names: string[]) => string | undefined][]} */
const PATTERNS = [
  [/\bjs\.(\w+)/g, global],
  [/\bjs\.(\w+)\.(\w+)/g, (owner, name) => member(TYPES[owner] ?? owner, name)],
  [/\.([a-z]+[A-Z]\w*)/g, anyMember],
  [/(?<!\bself)\.([a-z]+) = /g, (name) => member("Element", name) ?? member("HTMLElement", name)],
];

/**
 * @param {string} text
 * @returns {import("./support.js").Use[]}
 */
export function usesInPython(text) {
  const code = text.replace(TEXT, (found) => found.replace(/[^\n]/g, ""));
  return PATTERNS.flatMap(([pattern, lookUp]) =>
    [...code.matchAll(pattern)].flatMap((found) => {
      const feature = lookUp(...found.slice(1));
      const isTested = new RegExp(`(get|has)attr\\([^,]+, "${found.at(-1)}"`).test(text);
      return feature && !isTested ? [{ feature, line: lineAt(code, found.index) }] : [];
    }),
  );
}
