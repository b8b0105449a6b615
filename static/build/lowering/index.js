// Rewrites a stylesheet for Chromium 79, after esbuild has flattened its nesting and media queries.
// CONTRIBUTING.md lists what is rewritten. tests/compat names anything that is left.

import { generate, parse, toPlainObject } from "css-tree";
import { withoutComparisons } from "./comparisons.js";
import { FLEX_GAPS, gapsForChildren } from "./flex-gaps.js";
import { breaksAnywhere, lowerDeclarations } from "./properties.js";
import { lowerSelector } from "./selectors.js";

// A browser drops a whole rule for one selector that it does not know.
const NEWER_SELECTOR = /:(has|is|where|focus-visible)\b/;

export function lower(css) {
  const sheet = toPlainObject(parse(css, { parseAtrulePrelude: false, parseValue: false }));
  return sheet.children.map(lowerNode).join("") + FLEX_GAPS;
}

function lowerNode(node) {
  if (node.type === "Rule") return lowerRule(node);
  if (node.type !== "Atrule" || !node.block || node.name === "font-face") return generate(node);
  const inside = node.block.children.map(lowerNode).join("");
  return `@${node.name} ${node.prelude?.value ?? ""}{${inside}}`;
}

function lowerRule({ prelude, block }) {
  const selectors = prelude.children.flatMap(lowerSelector);
  const known = selectors.filter((selector) => !NEWER_SELECTOR.test(selector));
  const newer = selectors.filter((selector) => NEWER_SELECTOR.test(selector));
  const declarations = lowerDeclarations(
    block.children.map(({ property, value, important }) => ({
      property,
      value: value.value.trim(),
      important,
    })),
  );
  const parents = known.filter((selector) => !/::|:before|:after/.test(selector));
  const children = parents.map((selector) => `${selector}>*`);
  return [
    rule(known, declarations),
    rule(newer, declarations),
    // Chromium 84 brought both `revert` and gaps in flex boxes. Only the first can be asked about.
    unless("top:revert", rule(children, gapsForChildren(declarations))),
    unless("overflow-wrap:anywhere", rule(known, breaksAnywhere(declarations))),
    unless("top:min(0px,1px)", rule(known, withoutComparisons(declarations))),
  ].join("");
}

function rule(selectors, declarations) {
  if (!selectors.length || !declarations.length) return "";
  const lines = declarations.map(
    ({ property, value, important }) => `${property}:${value}${important ? "!important" : ""}`,
  );
  return `${selectors.join(",")}{${lines.join(";")}}`;
}

const unless = (feature, rules) => rules && `@supports not (${feature}){${rules}}`;
