// Bundles the scripts and the stylesheets, each for the oldest browsers that get it.

import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { lower } from "./lowering/index.js";

const { browsers, tvBrowsers } = JSON.parse(await readFile("package.json", "utf8"));
const withTvs = { ...browsers, ...tvBrowsers };
const targetOf = (versions) => Object.entries(versions).map((each) => each.join(""));

export async function bundle(outdir) {
  const options = (versions, entryPoints) => ({
    entryPoints,
    target: targetOf(versions),
    outdir,
    bundle: true,
    minify: true,
    format: "iife",
    entryNames: "[name]",
    loader: { ".woff2": "file", ".svg": "dataurl", ".png": "dataurl" },
    assetNames: "fonts/[name]",
    external: ["art/*", "emoji/*"],
    legalComments: "none",
  });
  const scripts = (...names) => names.map((name) => `static/js/${name}.js`);
  const styles = (...names) => names.map((name) => `static/css/${name}.css`);

  const pages = ["table", "daily", "page"];
  await build(options(browsers, [...scripts(...pages), ...styles(...pages)]));
  await build(options(withTvs, scripts("tv", "pairing")));
  // These two look after browsers that are too old, so they have to run in one that is.
  await build({ ...options(browsers, scripts("guard", "lowered-styles")), target: "es5" });
  // The rule on taps also holds where the guard has left plain forms.
  await build({ ...options(browsers, { taps: "static/js/taps/rule.js" }), target: "es6" });

  // Every TV gets the lowered styles, so the tests in today's Chromium see what an old one does.
  const lowered = { tv: "tv", ...Object.fromEntries(pages.map((it) => [`${it}-lowered`, it])) };
  for (const [name, source] of Object.entries(lowered)) {
    const supported = { "is-pseudo-class": true }; // Nesting becomes `:is()`, which `lower` takes.
    await build({ ...options(withTvs, { [name]: styles(source)[0] }), supported });
    const path = `${outdir}/${name}.css`;
    await writeFile(path, lower(await readFile(path, "utf8")));
  }
}
