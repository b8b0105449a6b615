// While the page is cut off, the buttons that need the server are disabled.

import { all, on, table } from "../live/table.js";
import { NEED_THE_SERVER } from "./commands.js";

const disabledHere = new Set();

on("line shown redrawn", () => {
  if (table.dataset.line === "cut") {
    for (const button of all(NEED_THE_SERVER).filter((each) => !each.disabled)) {
      button.disabled = true;
      disabledHere.add(button);
    }
  } else if (table.dataset.line === "live") {
    for (const button of disabledHere) button.disabled = false;
    disabledHere.clear();
  }
});
