// Art is most of a page's weight, so it is fetched once the table is live. All twelve court
// pictures are fetched then, so that none is dealt blank.

import { on, table } from "./table.js";

const bundle = document.getElementById("bundle").href;

on("shown", () => {
  if (table.hasAttribute("data-art")) return;
  table.toggleAttribute("data-art");
  for (const rank of "JQK") {
    for (const suit of "SHDC") new Image().src = new URL(`art/${rank}${suit}.svg`, bundle);
  }
});
