// node main.js FILE...: names each use of a feature that one of the oldest browsers lacks.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { usesInCss } from "./css.js";
import { usesInHtml } from "./html.js";
import { scriptReader } from "./javascript.js";
import { usesInPython } from "./python.js";
import { lacking } from "./support.js";

/** Features that may be used bare, each with what happens without it. Their parts are included. */
const TOLERATED = Object.keys(JSON.parse(readFileSync(new URL("../tolerated.json", import.meta.url), "utf8")));

const paths = process.argv.slice(2);
const usesInScript = scriptReader(paths.filter((path) => path.endsWith(".js")));
/** @type {Record<string, typeof usesInCss>} */
const READERS = { ".css": usesInCss, ".html": usesInHtml, ".py": usesInPython, ".pyi": usesInPython };

const faults = new Set();
for (const path of paths) {
  const uses = path.endsWith(".js") ? usesInScript(path) : READERS[extname(path)](readFileSync(path, "utf8"));
  for (const use of uses) {
    const needs = TOLERATED.some((feature) => `${use.feature}.`.startsWith(`${feature}.`)) ? [] : lacking(use);
    if (needs.length > 0) faults.add(`${path}:${use.line}: ${use.feature} needs ${needs.join(", ")}`);
  }
}
for (const fault of faults) console.log(fault);
console.log(`Features too new for the oldest browsers: ${faults.size} in ${paths.length} files`);
process.exitCode = faults.size > 0 ? 1 : 0;
