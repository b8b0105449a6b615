// Fails if the pages use a feature that a browser named in package.json lacks.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ALLOWED } from "./allowed.js";
import { faultsIn } from "./faults.js";

function filesIn(folder, extension) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(extension));
  if (!names.length) throw new Error(`${folder} has no ${extension} file to check`);
  return names.map((name) => join(folder, name));
}

const paths = [
  // The built styles, because esbuild flattens nesting and adds prefixes.
  ...filesIn("static/dist", ".css"),
  // The guard is for browsers older than the targets.
  ...filesIn("static/js", ".js").filter((path) => path !== join("static/js", "guard.js")),
  ...filesIn("templates", ".html"),
];
const files = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
const faults = faultsIn(files, ALLOWED);

if (faults.length) {
  console.error(faults.join("\n"));
  console.error("A feature that the pages can do without goes in tests/compat/allowed.js.");
  process.exitCode = 1;
} else {
  console.log(`Checked ${paths.length} files against MDN's compatibility data.`);
}
