// Before Chromium 84 a flex box ignores `gap`, so each child but the first gets a margin instead.
// A box's display, direction and gap may come from different rules. Each rule hands what it sets to
// the box's children as a custom property, and the cascade then settles them as it does the box's.

import { partsOf } from "./values.js";

// These selectors have no weight, so any margin that a child has of its own still wins.
export const FLEX_GAPS = `@supports not (top:revert){
  * { --in-flex: 0; --in-column: 0; --row-gap: 0px; --column-gap: 0px }
  * + * {
    margin-top: calc(var(--in-flex) * var(--in-column) * var(--row-gap));
    margin-left: calc(var(--in-flex) * (1 - var(--in-column)) * var(--column-gap));
  }
}`;

const withUnit = (length) => (length === "0" ? "0px" : length);
const direction = (value) => ({ "--in-column": Number(value.includes("column")) });

const FOR_CHILDREN = {
  display: (value) => (value === "none" ? {} : { "--in-flex": Number(value.includes("flex")) }),
  "flex-direction": direction,
  "flex-flow": direction,
  "row-gap": (value) => ({ "--row-gap": withUnit(value) }),
  "column-gap": (value) => ({ "--column-gap": withUnit(value) }),
  gap: (value) => {
    const [row, column = row] = partsOf(value).map(withUnit);
    return { "--row-gap": row, "--column-gap": column };
  },
};

export const gapsForChildren = (declarations) =>
  declarations
    .flatMap(({ property, value }) => Object.entries(FOR_CHILDREN[property]?.(value) ?? {}))
    .map(([property, value]) => ({ property, value }));
