// Art is most of a page's weight, so it is fetched once the table is live. All twelve court
// pictures are fetched then, so that none is dealt blank.

import { on, table } from "./table.js";

const bundle = document.getElementById("bundle").href;
const FOLDER = new URL(".", bundle).href;
const GAP_MS = 15;
const held = [];

on("shown", () => {
  if (table.hasAttribute("data-art")) return;
  table.toggleAttribute("data-art");
  const courts = [..."JQK"].flatMap((rank) => [..."SHDC"].map((suit) => `art/${rank}${suit}.svg`));
  load([...courts, ...faces()]);
});

function faces() {
  const rules = [...document.styleSheets]
    .filter(({ href }) => href?.includes(FOLDER))
    .flatMap((sheet) => [...sheet.cssRules]);
  const values = rules.flatMap((rule) =>
    ["--small-face", "--full-face"].map((face) => rule.style?.getPropertyValue(face)),
  );
  return values.flatMap((value) => /url\("(data:.*)"\)/.exec(value)?.[1] ?? []);
}

// One at a time. A browser builds each picture when it is first used, which for a whole deal at
// once is a long stall, and builds it again unless something holds on to it.
function load([address, ...rest]) {
  if (!address) return;
  held.push(Object.assign(new Image(), { src: new URL(address, bundle) }));
  setTimeout(load, GAP_MS, rest);
}
