// The features that scripts rely on. TypeScript tells whose member a name is, where it can.
// `thing.method?.()` has a way round, and so has a name that the file tests with `"name" in`.
import ts from "typescript";
import { anyMember, global, member, OLDEST_TOLD } from "./support.js";

const LOADER = /(mine-sweeper|sketch|rescue)\.js$/;

/** @type {Map<ts.SyntaxKind, string>} Syntax since 2020. */
const SYNTAX = new Map([
  [ts.SyntaxKind.QuestionQuestionEqualsToken, "javascript.operators.nullish_coalescing_assignment"],
  [ts.SyntaxKind.BarBarEqualsToken, "javascript.operators.logical_or_assignment"],
  [ts.SyntaxKind.AmpersandAmpersandEqualsToken, "javascript.operators.logical_and_assignment"],
  [ts.SyntaxKind.PrivateIdentifier, "javascript.classes.private_class_fields"],
  [ts.SyntaxKind.PropertyDeclaration, "javascript.classes.public_class_fields"],
  [ts.SyntaxKind.ClassStaticBlockDeclaration, "javascript.classes.static.initialization_blocks"],
  [ts.SyntaxKind.ImportAttributes, "javascript.statements.import.import_attributes"],
]);

/**
 * Gives a reader for any of these files.
 * @param {string[]} paths
 */
export function scriptReader(paths) {
  const program = ts.createProgram(paths, { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();

  /** @type {(type: ts.Type) => string[]} */
  const namesOf = (type) => {
    if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
    const name = checker.getApparentType(type).getSymbol()?.name.replace(/Constructor$|^Readonly/, "");
    return [...(name ? [name] : []), ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
  };
  /** @param {ts.Node} node */
  const isOurs = (node) =>
    checker.getSymbolAtLocation(node)?.declarations?.every((place) => !place.getSourceFile().isDeclarationFile);

  /** @param {ts.Node} node */
  function featureOf(node) {
    if (ts.isRegularExpressionLiteral(node) && /\/\w*v\w*$/.test(node.text)) return "javascript.builtins.RegExp.unicodeSets";
    if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) return "javascript.statements.using";
    if (!ts.isIdentifier(node)) return SYNTAX.get(node.kind);
    const { parent, text } = node;
    if (node.getSourceFile().text.includes(`"${text}" in `)) return undefined;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
      const isOnlyNamed = "name" in parent && parent.name === node;
      return isOnlyNamed || isOurs(node) ? undefined : global(text);
    }
    if (ts.isCallExpression(parent.parent) && parent.parent.questionDotToken) return undefined;
    const type = checker.getTypeAtLocation(parent.expression);
    // A plain word on an unknown object is as likely a name of our own, or of Python's.
    if (type.flags & ts.TypeFlags.Any) return /[A-Z]/.test(text) ? anyMember(text) : undefined;
    return [parent.expression.getText(), ...namesOf(type)].map((owner) => member(owner, text)).find(Boolean);
  }

  /** @param {string} path */
  return (path) => {
    /** @type {import("./support.js").Use[]} */
    const uses = [];
    const file = /** @type {ts.SourceFile} */ (program.getSourceFile(path));
    /** @param {ts.Node} node */
    const visit = (node) => {
      const feature = featureOf(node);
      const oldest = LOADER.test(path) && !ts.isIdentifier(node) ? OLDEST_TOLD : undefined;
      if (feature) uses.push({ feature, oldest, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
      ts.forEachChild(node, visit);
    };
    visit(file);
    return uses;
  };
}
