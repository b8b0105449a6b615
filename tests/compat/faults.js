// Compares what some files use with what the targets have and what is allowed anyway.

import { extname } from "node:path";
import { usesInCss } from "./css.js";
import { usesInHtml } from "./html.js";
import { usesInJs } from "./js.js";
import { targetsWithout } from "./support.js";

const READERS = { ".css": usesInCss, ".html": usesInHtml, ".js": usesInJs };

/**
 * `files` has each file's text by its path, and `browsers` each target's version by its name.
 * `allowed` has a reason by each feature's name, or a reason and the selectors that it is `only` for.
 */
export function faultsIn(files, browsers, allowed) {
  const isAllowed = ({ name, selector }) =>
    Object.hasOwn(allowed, name) && (allowed[name].only?.test(selector) ?? true);
  const gaps = Object.entries(files)
    .flatMap(([file, text]) => READERS[extname(file)](text).map((use) => ({ file, ...use })))
    .map((use) => ({ ...use, targets: targetsWithout(use, browsers) }))
    .filter(({ targets }) => targets.length);
  const unsafe = gaps
    .filter((gap) => !isAllowed(gap))
    .map(({ file, name, targets }) => `${file}: ${name} is not in ${targets.join(", ")}`);
  const needless = Object.keys(allowed)
    .filter((name) => !gaps.some((gap) => gap.name === name))
    .map((name) => `allowed.js: ${name} no longer needs its entry`);
  return [...new Set(unsafe), ...needless];
}
