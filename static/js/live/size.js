// Gives the stylesheet the page's size in pixels. Under page zoom, WebKit scales a font size that
// is in viewport units twice, and the whole felt is sized from one.

import { table } from "./table.js";

new ResizeObserver(() => {
  table.style.setProperty("--wide", `${table.offsetWidth / 100}px`);
  table.style.setProperty("--tall", `${table.offsetHeight / 100}px`);
}).observe(table);
