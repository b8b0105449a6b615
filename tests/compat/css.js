// Lists the features that a style sheet uses.

import { generate, keyword, parse, walk } from "css-tree";
import { lastName, pathsUnder } from "./support.js";

const TYPES = pathsUnder("css.types").flatMap((type) => [type, ...pathsUnder(type)]);

// MDN files these units by family.
const UNIT_FAMILIES = {
  container_query_length_units: "cqw cqh cqi cqb cqmin cqmax",
  viewport_percentage_units_dynamic: "dvw dvh dvi dvb dvmin dvmax",
  viewport_percentage_units_large: "lvw lvh lvi lvb lvmin lvmax",
  viewport_percentage_units_small: "svw svh svi svb svmin svmax",
};

const LOGIC = new Set(["not", "or"]);

const use = (name, ...paths) => ({ name, paths });

function unit({ unit }) {
  const family = Object.keys(UNIT_FAMILIES).find((name) =>
    UNIT_FAMILIES[name].split(" ").includes(unit),
  );
  return [use(unit, `css.types.length.${family ?? unit}`)];
}

function call({ name, children }) {
  const paths = TYPES.filter((path) => [name, `${name}-function`].includes(lastName(path)));
  const form = { from: "relative_syntax", in: "interpolation_color_space" }[children.first?.name];
  const forms = form ? paths.map((path) => `${path}.${form}`) : [];
  return [use(`${name}()`, ...paths), use(`${name}(${children.first?.name} …)`, ...forms)];
}

/** The prefixes with which a block declares a property. */
const prefixesOf = (property, block) =>
  block.children
    .toArray()
    .filter((other) => other.type === "Declaration")
    .map((other) => keyword(other.property))
    .filter(({ basename }) => basename === property)
    .map(({ prefix }) => prefix);

function declaration({ property, value }, { atrule, block, rule, atrulePrelude }) {
  // A prefixed property is for the browsers that know it, and one in @supports is a question.
  if (keyword(property).prefix || atrulePrelude) return [];
  const path = `${rule || !atrule ? "css.properties" : `css.at-rules.${atrule.name}`}.${property}`;
  const prefixes = prefixesOf(property, block);
  const words = value.children?.toArray().filter(({ type }) => type === "Identifier") ?? [];
  return [
    { ...use(property, path), prefixes, selector: rule && generate(rule.prelude) },
    ...words.map(({ name }) => ({ ...use(`${property}: ${name}`, `${path}.${name}`), of: path })),
  ];
}

const selector = (colons, { name }) =>
  keyword(name).prefix ? [] : [use(colons + name, `css.selectors.${name}`)];

const pseudoClass = (node) =>
  node.name === "not" && node.children.first.children.size > 1
    ? [use(":not(a, b)", "css.selectors.not.selector_list")]
    : selector(":", node);

const mediaFeature = ({ name }) => [
  use(`@media (${name})`, `css.at-rules.media.${name.replace(/^(min|max)-/, "")}`),
];

// `not (…)` came with `or`, which is all that MDN lists. esbuild writes it for `<` and `>`.
const mediaLogic = ({ kind, children }) =>
  kind === "media" && children.some(({ type, name }) => type === "Condition" || LOGIC.has(name))
    ? [use("@media not (…)", "css.at-rules.media.or_syntax")]
    : [];

function unparsed({ value }) {
  throw new Error(`Cannot parse, and so cannot check: ${value}`);
}

const USES_BY_NODE = {
  Atrule: ({ name }) => [use(`@${name}`, `css.at-rules.${name}`)],
  Condition: mediaLogic,
  Declaration: declaration,
  Dimension: unit,
  Feature: mediaFeature,
  FeatureRange: () => [use("@media (a < b)", "css.at-rules.media.range_syntax")],
  Function: call,
  NestingSelector: () => [use("&", "css.selectors.nesting")],
  Nth: (nth) => (nth.selector ? [use(":nth-child(of)", "css.selectors.nth-child.of_syntax")] : []),
  PseudoClassSelector: pseudoClass,
  PseudoElementSelector: (node) => selector("::", node),
  Raw: unparsed,
};

export function usesInCss(text, context = "stylesheet") {
  const uses = [];
  walk(parse(text, { context, parseCustomProperty: true }), function (node) {
    uses.push(...(USES_BY_NODE[node.type]?.(node, this) ?? []));
  });
  return uses;
}
