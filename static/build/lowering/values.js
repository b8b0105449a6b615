// Reads a declaration's value.

import { generate, parse } from "css-tree";

export const parseValue = (value) => parse(value, { context: "value" });

/** "0 calc(1em + 2px)" has two. */
export const partsOf = (value) =>
  parseValue(value)
    .children.toArray()
    .map((node) => generate(node));
