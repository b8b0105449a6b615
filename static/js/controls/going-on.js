// Going on from a result with a keyboard: by Next bet, or just by typing the next amount.

import { wants } from "../device/preferences.js";
import { send } from "../live/connection.js";
import { on, table } from "../live/table.js";

const isAtResult = () => table.dataset.result === "yes";
const amount = () => document.getElementById("amount");

addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isElsewhere = ctrlKey || metaKey || altKey || target.closest("input, select, .panel");
  if (isAtResult() && /^\d$/.test(key) && !isElsewhere && wants("shortcuts")) amount()?.focus();
});

table.addEventListener("input", ({ target }) => {
  if (isAtResult() && target === amount()) send({ command: "next-bet" });
});

// Next bet goes out of sight with the result, and the keyboard stays near the next buttons.
on("showing", ({ result }) => {
  const focused = document.activeElement;
  if (result === "no" && focused.id === "do-next-bet") focused.closest(".dock").focus();
});

// Tab does not stop at a field that is out of sight.
on("shown redrawn", () => {
  if (amount()) amount().tabIndex = isAtResult() ? -1 : 0;
});
