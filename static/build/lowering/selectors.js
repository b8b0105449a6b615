// Writes out each choice of an `:is()` as a selector of its own, and `:not(a, b)` as `:not(a):not(b)`.

import { generate } from "css-tree";

// What adds the weight of one id, one class or one type to a selector, and matches anything.
const WEIGHTS = [":not(#_)", ":not(._)", ":not(_)"];
const RANKS = {
  IdSelector: 0,
  ClassSelector: 1,
  AttributeSelector: 1,
  PseudoClassSelector: 1,
  TypeSelector: 2,
  PseudoElementSelector: 2,
};

const isCall = (node, ...names) => node.type === "PseudoClassSelector" && names.includes(node.name);
const isCombinator = (node) => node.type === "Combinator";
const isType = (node) => node.type === "TypeSelector";
const choicesOf = (call) => call.children[0].children.map(({ children }) => children);
const heavierFirst = (a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2];

/** Returns the text of each selector that stands in for this one. */
export const lowerSelector = ({ children }) => expand(children).map(asText);

function expand(nodes) {
  const at = nodes.findIndex((node) => isCall(node, "is"));
  if (at < 0) return [nodes];
  const start = nodes.slice(0, at).findLastIndex(isCombinator) + 1;
  const [before, compound, after] = [
    nodes.slice(0, start),
    nodes.slice(start, at),
    nodes.slice(at + 1),
  ];
  const choices = choicesOf(nodes[at]);
  // In `a :is(b c)`, `b` may be inside `a` or around it. That is left for tests/compat to name.
  const isUnclear = ({ name }) => name === " " || (name === ">" && before.at(-1).name !== " ");
  if (before.length && choices.flat().filter(isCombinator).some(isUnclear)) return [nodes];
  const [heaviest] = choices.map(specificity).sort(heavierFirst);
  return choices.flatMap((choice) => {
    const last = choice.findLastIndex(isCombinator) + 1;
    const merged = merge([...compound, ...choice.slice(last), padding(choice, heaviest)]);
    return merged ? expand([...before, ...choice.slice(0, last), ...merged, ...after]) : [];
  });
}

/** A compound has at most one type, which comes first. With two that differ it matches nothing. */
function merge(nodes) {
  const types = nodes.filter((node) => isType(node) && node.name !== "*");
  if (types.some(({ name }) => name !== types[0].name)) return null;
  return [types[0] ?? nodes.find(isType) ?? [], nodes.filter((node) => !isType(node))].flat();
}

/** Every choice of an `:is()` weighs as much as the heaviest. */
function padding(choice, heaviest) {
  const lacking = specificity(choice).map((count, rank) => Math.max(heaviest[rank] - count, 0));
  return { type: "Raw", value: lacking.map((count, rank) => WEIGHTS[rank].repeat(count)).join("") };
}

function specificity(nodes) {
  const weights = nodes.map((node) =>
    isCall(node, "is", "not", "has")
      ? choicesOf(node).map(specificity).sort(heavierFirst)[0]
      : WEIGHTS.map((_, rank) => Number(RANKS[node.type] === rank && node.name !== "*")),
  );
  return WEIGHTS.map((_, rank) => weights.reduce((sum, weight) => sum + weight[rank], 0));
}

function asText(nodes) {
  const negations = (node) =>
    choicesOf(node)
      .flatMap(expand)
      .map((each) => `:not(${asText(each)})`);
  return nodes.flatMap((node) => (isCall(node, "not") ? negations(node) : generate(node))).join("");
}
