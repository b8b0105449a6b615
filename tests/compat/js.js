// Lists the globals, members, events, selectors and keyframes that a script uses.
// Syntax is left to esbuild.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { usesInCss } from "./css.js";
import { isKnown, lastName, pathsUnder } from "./support.js";

const OWNERS = ["api", "javascript.builtins", "javascript.builtins.Intl"].flatMap(pathsUnder);
const MEMBERS = new Map();
for (const path of OWNERS.flatMap(pathsUnder)) {
  MEMBERS.set(lastName(path), [...(MEMBERS.get(lastName(path)) ?? []), path]);
}

const INSTANCES = {
  crypto: "Crypto",
  document: "Document",
  globalThis: "Window",
  history: "History",
  location: "Location",
  navigator: "Navigator",
  performance: "Performance",
  screen: "Screen",
  window: "Window",
};

const globalPaths = (name) => [`api.Window.${name}`, `api.${name}`, `javascript.builtins.${name}`];

/** Without types, a member of anything but a global may be any member of that name. */
function member(owner, name) {
  const exact = [
    `api.${INSTANCES[owner]}.${name}`,
    `api.${owner}.${name}_static`,
    `javascript.builtins.${owner}.${name}`,
    ...(INSTANCES[owner] === "Window" ? globalPaths(name) : []),
  ].filter(isKnown);
  if (exact.length) return { name: `${owner}.${name}`, paths: exact };
  if (name.startsWith("on") && MEMBERS.has(`${name.slice(2)}_event`))
    return event(owner, name.slice(2));
  return { name: `.${name}`, paths: MEMBERS.get(name) ?? [] };
}

const event = (owner, name) => ({ ...member(owner, `${name}_event`), name: `${name} event` });

const keyOf = ({ computed, key, property }) => {
  const node = key ?? property;
  return computed ? String(node.value) : node.name;
};

/** The strings that an argument may be: itself, or the list that a loop takes it from. */
function stringsIn(argument, loops) {
  const loop = loops.find(({ left }) => left.declarations?.[0].id.name === argument.name);
  return (loop?.right.elements ?? [argument]).map(({ value }) => value).filter(Boolean);
}

const NEWER_SELECTOR = /:(is|has|where|not)\(/;
const TRANSFORMS = ["translate", "rotate", "scale"];

/** A template's values are taken for names. Any string with such a pseudo-class is a selector. */
function selectorsIn({ value, quasis }) {
  const text = quasis?.map((each) => each.value.cooked).join("x") ?? value;
  return typeof text === "string" && NEWER_SELECTOR.test(text)
    ? usesInCss(text, "selectorList")
    : [];
}

export function usesInJs(text) {
  const nodes = [];
  const declared = new Set();
  const program = parse(text, { ecmaVersion: "latest", sourceType: "module" });
  full(program, (node, _state, role) => {
    if (role === "VariablePattern" || node.local) declared.add((node.local ?? node).name);
    nodes.push(node);
  });
  const ofType = (type) => nodes.filter((node) => node.type === type);
  const globalName = (node) => (declared.has(node.name) ? undefined : node.name);

  return [
    ...ofType("Identifier")
      .filter(globalName)
      .map(({ name }) => ({ name, paths: globalPaths(name) })),
    ...ofType("MemberExpression").map((node) => member(globalName(node.object), keyOf(node))),
    ...ofType("ObjectPattern")
      .flatMap(({ properties }) => properties.filter(({ key }) => key))
      .map((node) => member(undefined, keyOf(node))),
    ...[...ofType("Literal"), ...ofType("TemplateLiteral")].flatMap(selectorsIn),
    ...ofType("Property")
      .map(keyOf)
      .filter((name) => TRANSFORMS.includes(name))
      .map((name) => ({ name: `${name} in keyframes`, paths: [`css.properties.${name}`] })),
    ...ofType("CallExpression")
      .filter(({ callee }) => (callee.property ?? callee).name === "addEventListener")
      .flatMap(({ callee, arguments: [names] }) => {
        const owner = callee.object ? globalName(callee.object) : "window";
        return stringsIn(names, ofType("ForOfStatement")).map((name) => event(owner, name));
      }),
  ];
}
