// Fails if the pages use a feature that a browser named in package.json lacks.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ALLOWED, ALLOWED_ON_A_TV } from "./allowed.js";
import { faultsIn } from "./faults.js";

function filesIn(folder, extension) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(extension));
  if (!names.length) throw new Error(`${folder} has no ${extension} file to check`);
  return names.map((name) => join(folder, name));
}

const read = (paths) => Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
const built = (...names) => names.map((name) => join("static/dist", name));

const { browsers, tvBrowsers } = JSON.parse(readFileSync("package.json", "utf8"));
const paths = [
  // The built styles, because esbuild flattens nesting and adds prefixes.
  ...built("table.css", "daily.css", "page.css", "tv.css"),
  // The guard is for browsers older than the targets.
  ...filesIn("static/js", ".js").filter((path) => path !== join("static/js", "guard.js")),
  ...filesIn("templates", ".html"),
];
// A TV is older than our libraries expect, so its scripts are checked with those inside them.
const tvPaths = built("tv.css", "tv.js", "pairing.js");
const faults = [
  ...faultsIn(read(paths), browsers, ALLOWED),
  ...faultsIn(read(tvPaths), tvBrowsers, ALLOWED_ON_A_TV),
];

if (faults.length) {
  console.error(faults.join("\n"));
  console.error("A feature that the pages can do without goes in tests/compat/allowed.js.");
  process.exitCode = 1;
} else {
  console.log(
    `Checked ${new Set([...paths, ...tvPaths]).size} files against MDN's compatibility data.`,
  );
}
