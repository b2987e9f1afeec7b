// The features that a style sheet relies on. What lies in @supports has a way round it, and so has
// one of several selectors in :is() or :where(), which drop only the one that they do not know.
import { generate, parse, walk } from "css-tree";
import { entry, membersOf } from "./support.js";

const FUNCTION_GROUPS = ["", ".color", ".gradient", ".image", ".basic-shape", ".easing-function", ".transform-function"];

/**
 * @param {string} text
 * @returns {import("./support.js").Use[]}
 */
export function usesInCss(text) {
  /** @type {import("./support.js").Use[]} */
  const uses = [];
  const sheet = parse(text, {
    positions: true,
    parseCustomProperty: true,
    // The parser passes over a nested rule that does not begin with `&`.
    onParseError: ({ line }) => uses.push({ feature: "css.selectors.nesting", line }),
  });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const isForgiving = node.type === "PseudoClassSelector" && ["is", "where"].includes(node.name);
    const choices = isForgiving ? node.children?.first : undefined;
    if (choices?.type === "SelectorList" && choices.children.some((one) => !generate(one).includes(":has("))) {
      uses.push(...usesOfSelectors(choices.children.toArray().filter((one) => !generate(one).includes(":has("))));
      return walk.skip;
    }
    const isPrefixedToo = node.type === "Declaration" && this.block && generate(this.block).includes(`-webkit-${node.property}:`);
    for (const feature of featuresOf(node, this)) {
      uses.push({ feature, line: node.loc?.start.line ?? 0, prefix: isPrefixedToo ? "-webkit-" : undefined });
    }
    return undefined;
  });
  return uses;
}

/** @param {import("css-tree").CssNode[]} selectors */
function usesOfSelectors(selectors) {
  return selectors.flatMap((selector) =>
    usesInCss(`${generate(selector)}{}`).map((use) => ({ ...use, line: selector.loc?.start.line ?? 0 })),
  );
}

/**
 * @param {import("css-tree").CssNode} node
 * @param {import("css-tree").WalkContext} within
 */
function featuresOf(node, { atrule, rule, declaration }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule?.name}.${node.name}`];
    case "FeatureFunction":
      return [`css.at-rules.container.${node.feature === "style" ? "style_queries_for_custom_properties" : "scroll-state_queries"}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return declaration ? [`css.properties.${declaration.property}.${node.name}`] : [];
    case "Dimension":
      return membersOf("css.types.length").includes(node.unit) ? [`css.types.length.${node.unit}`] : [];
    case "Function": {
      const features = FUNCTION_GROUPS.map((group) => `css.types${group}.${node.name}`).filter(entry);
      const first = node.children.first;
      if (first?.type === "Identifier" && first.name === "from") features.push(`${features[0]}.relative_syntax`);
      const needsVariables = ["var", "light-dark"].includes(node.name);
      if (needsVariables && rule && generate(rule.prelude).includes("::backdrop")) {
        features.push("css.selectors.backdrop.inherit_from_originating_element");
      }
      return features;
    }
    default:
      return [];
  }
}
