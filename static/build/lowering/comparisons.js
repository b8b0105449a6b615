// min(), max() and clamp() came with Chromium 79. An older browser only ever gets the plain page,
// and a rough size for its cards is better than none.

import { generate, walk } from "css-tree";
import { parseValue } from "./values.js";

// Our stylesheets write min(usual, limit), max(limit, usual) and clamp(limit, usual, limit).
const USUAL_ARGUMENT = { min: 0, max: 1, clamp: 1 };

/** The declarations that compare, each with its usual size in place of the comparison. */
export const withoutComparisons = (declarations) =>
  declarations
    .filter(({ value }) => /\b(min|max|clamp)\(/.test(value))
    .map((declaration) => ({ ...declaration, value: usual(declaration.value) }));

function usual(value) {
  const tree = parseValue(value);
  walk(tree, (node) => {
    if (node.type !== "Function" || !Object.hasOwn(USUAL_ARGUMENT, node.name)) return;
    const wanted = USUAL_ARGUMENT[node.name];
    let commas = 0;
    node.name = "calc";
    node.children = node.children.filter((child) => {
      if (child.value === ",") commas++;
      return commas === wanted && child.value !== ",";
    });
  });
  return generate(tree);
}
