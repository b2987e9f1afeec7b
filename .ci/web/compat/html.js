// The elements and attributes that markup relies on.
import { lineAt } from "./support.js";

/**
 * @param {string} text
 * @returns {import("./support.js").Use[]}
 */
export function usesInHtml(text) {
  return [...text.matchAll(/<([a-z][\w-]*)((?:"[^"]*"|[^">])*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const names = rest.replace(/"[^"]*"/g, "").match(/[a-z-]+/g) ?? [];
    const attributes = names.flatMap((name) => [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`]);
    return [`html.elements.${tag}`, ...attributes].map((feature) => ({ feature, line: lineAt(text, index) }));
  });
}
