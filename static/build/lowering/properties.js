// Says with older properties what newer ones say. Both of our languages run from left to right.

import { partsOf } from "./values.js";

// In the order in which a browser applies them.
const TRANSFORMS = ["translate", "rotate", "scale"];
const SIDES = {
  inline: ["left", "right"],
  "inline-start": ["left"],
  "inline-end": ["right"],
  block: ["top", "bottom"],
  "block-start": ["top"],
  "block-end": ["bottom"],
};

export function lowerDeclarations(declarations) {
  const others = declarations.filter(({ property }) => !TRANSFORMS.includes(property));
  const lowered = others.flatMap((declaration) =>
    olderFor(declaration).map(([property, value]) => ({ ...declaration, property, value })),
  );
  return [...lowered, ...asOneTransform(declarations)];
}

/** What does the work of `overflow-wrap: anywhere`, which came with Chromium 80. */
export const breaksAnywhere = (declarations) =>
  declarations
    .filter(({ property, value }) => property === "overflow-wrap" && value === "anywhere")
    .map(() => ({ property: "word-break", value: "break-word" }));

function olderFor({ property, value }) {
  if (property === "inset") {
    const [top, right = top, bottom = top, left = right] = partsOf(value);
    return Object.entries({ top, right, bottom, left });
  }
  const [, box, logical] = /^(inset|margin|padding|border)-(.*)/.exec(property) ?? [];
  if (logical in SIDES) {
    const [first, second = first] = box === "border" ? [value] : partsOf(value);
    const prefix = box === "inset" ? "" : `${box}-`;
    return SIDES[logical].map((side, index) => [prefix + side, index ? second : first]);
  }
  // A grid takes `flex-start` for `start`, but an old flex box does not take `start`.
  if (/^(align|justify|place)-/.test(property))
    return [[property, value.replace(/(?<!-)\b(start|end)\b/g, "flex-$1")]];
  if (property === "transition")
    return [[property, value.replace(/\b(translate|rotate|scale)\b/g, "transform")]];
  return [[property, value]];
}

function asOneTransform(declarations) {
  const given = TRANSFORMS.flatMap(
    (name) => declarations.findLast(({ property }) => property === name) ?? [],
  );
  const calls = given
    .filter(({ value }) => value !== "none")
    .map(({ property, value }) => `${property}(${partsOf(value).join(",")})`);
  return given.length ? [{ property: "transform", value: calls.join(" ") || "none" }] : [];
}
