// Asks MDN's compatibility data which of some browsers lack a feature.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");

const MDN_NAMES = { chrome: ["chrome", "chrome_android"], ios: ["safari_ios"] };
const targetsOf = (browsers) =>
  Object.entries(browsers).flatMap(([browser, version]) =>
    (MDN_NAMES[browser] ?? [browser]).map((name) => ({ name, version })),
  );

/** A feature is named by its path in the data, such as "css.properties.overflow.clip". */
const nodeAt = (path) =>
  path.split(".").reduce((node, key) => (Object.hasOwn(node ?? {}, key) ? node[key] : null), data);

export const isKnown = (path) => Boolean(nodeAt(path)?.__compat);

export const namesUnder = (path) =>
  Object.keys(nodeAt(path) ?? {}).filter((name) => name !== "__compat");

export const pathsUnder = (path) => namesUnder(path).map((name) => `${path}.${name}`);

export const lastName = (path) => path.split(".").at(-1);

// A release is a number, a number after "≤", "preview", or false for never.
const isBy = (release, version) =>
  /\d/.test(release) &&
  release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

function has({ name, version }, path, prefixes) {
  return [nodeAt(path).__compat.support[name] ?? []]
    .flat()
    .filter((range) => !range.flags && !range.alternative_name)
    .filter((range) => !range.prefix || prefixes.includes(range.prefix))
    .some((range) => isBy(range.version_added, version) && !isBy(range.version_removed, version));
}

/**
 * The targets that have none of the features that a use may mean, even with its prefixes. A
 * keyword is `of` a property, and counts only where that property works without a prefix.
 */
export function targetsWithout({ paths, prefixes = [], of }, browsers) {
  const known = paths.filter(isKnown);
  if (!known.length) return [];
  return targetsOf(browsers)
    .filter((target) => !of || has(target, of, []))
    .filter((target) => !known.some((path) => has(target, path, prefixes)))
    .map(({ name, version }) => `${name} ${version}`);
}
