// Someone who kept the table waiting counts as away until they touch the page. This says so.

import { send } from "../live/connection.js";
import { on, table } from "../live/table.js";

const LATELY_MS = 10_000;

let isSending = false;
let touchedAt = Number.NEGATIVE_INFINITY;

async function comeBack() {
  if (isSending || !table.querySelector("[data-idle]")) return;
  isSending = true;
  await send({ command: "here" });
  isSending = false;
}

for (const gesture of ["pointerdown", "keydown"]) {
  addEventListener(gesture, () => {
    touchedAt = performance.now();
    comeBack();
  });
}

// Someone who was still picking chips when the clock ran out is slow, and not away.
on("shown", () => {
  const wasPicking = table.dataset.phase !== "betting" && performance.now() - touchedAt < LATELY_MS;
  if (wasPicking) comeBack();
});
