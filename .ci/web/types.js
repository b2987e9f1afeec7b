// node types.js FILE...: type-checks these, strictly. `tsc` would also report on the unchecked files
// that they import.
import { fileURLToPath } from "node:url";
import ts from "typescript";

const paths = process.argv.slice(2);
const program = ts.createProgram(paths, {
  allowJs: true,
  checkJs: true,
  noEmit: true,
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  typeRoots: [fileURLToPath(new URL("node_modules/@types", import.meta.url))],
  types: ["node"],
});
const faults = paths.flatMap((path) => {
  const file = program.getSourceFile(path);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
});
const host = { getCanonicalFileName: String, getCurrentDirectory: process.cwd, getNewLine: () => "\n" };
console.log(`${ts.formatDiagnostics(faults, host)}Type errors: ${faults.length} in ${paths.length} files`);
process.exitCode = faults.length > 0 ? 1 : 0;
