// Going on from a result or a twist's announcement with a keyboard: by its button, or just by typing
// the next amount.

import { wants } from "../device/preferences.js";
import { send } from "../live/connection.js";
import { on, table } from "../live/table.js";

const isBeforeBet = () => [table.dataset.result, table.dataset.announcing].includes("yes");
const amount = () => document.getElementById("amount");

addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isElsewhere = ctrlKey || metaKey || altKey || target.closest("input, select, .panel");
  if (isBeforeBet() && /^\d$/.test(key) && !isElsewhere && wants("shortcuts")) amount()?.focus();
});

table.addEventListener("input", ({ target }) => {
  if (isBeforeBet() && target === amount()) send({ command: "next-bet", past: "twist" });
});

// Next bet goes out of sight with the result, and the keyboard stays near the next buttons.
on("showing", ({ result }) => {
  const focused = document.activeElement;
  if (result === "no" && focused.id === "do-next-bet") focused.closest(".dock").focus();
});

// Tab does not stop at a field that is out of sight.
on("shown redrawn", () => {
  if (amount()) amount().tabIndex = isBeforeBet() ? -1 : 0;
});
