// What the oldest browsers can do, by @mdn/browser-compat-data. A feature is a key of that data.
import { createRequire } from "node:module";

/** @typedef {Record<string, number>} Versions */
/** @typedef {{ feature: string, line: number, prefix?: string, oldest?: Versions }} Use */
/** @typedef {import("@mdn/browser-compat-data").SimpleSupportStatement} Support */

/**
 * The oldest browsers that the game runs in. web/mine-sweeper.js and
 * docs/site-owners/deploying.md name them too.
 */
export const OLDEST = {
  chrome: 112,
  chrome_android: 112,
  firefox: 113,
  firefox_android: 113,
  safari: 16.4,
  safari_ios: 16.4,
};

/** These must be able to read the loader, which tells them that they are too old. */
export const OLDEST_TOLD = { chrome: 80, firefox: 80, safari: 13.1 };

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} feature */
export const entry = (feature) => feature.split(".").reduce((node, key) => node?.[key], data);

/** @param {string} feature */
export const membersOf = (feature) => Object.keys(entry(feature) ?? {}).filter((key) => key !== "__compat");

/**
 * The browsers that lack it, each with the version that brought it. None if the data has no word.
 * @param {Omit<Use, "line">} use
 */
export function lacking({ feature, prefix, oldest = OLDEST }) {
  const support = entry(feature)?.__compat?.support ?? {};
  return Object.entries(oldest).flatMap(([browser, version]) => {
    if (!support[browser]) return [];
    /** @type {Support[]} */
    const forms = [support[browser]].flat();
    const usable = forms.filter((form) => !form.flags && !form.alternative_name && (!form.prefix || form.prefix === prefix));
    /** @param {Support} form */
    const isInTime = (form) => Number.parseFloat(String(form.version_added).replace("≤", "")) <= version;
    return usable.some(isInTime) ? [] : [`${browser} ${usable[0]?.version_added || "never"}`];
  });
}

/** @type {Map<string, string[]>} */
const byName = new Map();
for (const group of ["api", "javascript.builtins"]) {
  for (const owner of membersOf(group)) {
    byName.set(owner, [...(byName.get(owner) ?? []), `${group}.${owner}`]);
    for (const member of membersOf(`${group}.${owner}`)) {
      const name = member.replace(/_static$/, "");
      byName.set(name, [...(byName.get(name) ?? []), `${group}.${owner}.${member}`]);
    }
  }
}

/**
 * For an object of unknown type: a feature of this name, and a safe one if there is any.
 * @param {string} name
 */
export function anyMember(name) {
  const features = byName.get(name) ?? [];
  return features.find((feature) => lacking({ feature }).length === 0) ?? features[0];
}

/**
 * @param {string} owner
 * @param {string} name
 */
export function member(owner, name) {
  const places = [`api.${owner}.${name}`, `api.${owner}.${name}_static`, `javascript.builtins.${owner}.${name}`];
  return places.find(entry);
}

/** @param {string} name */
export const global = (name) => [`api.${name}`, `javascript.builtins.${name}`, `api.Window.${name}`].find(entry);

/**
 * @param {string} text
 * @param {number} offset
 */
export const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;
