// Someone who kept the table waiting counts as away until they touch the page. This says so.

import { send } from "../live/connection.js";
import { table } from "../live/table.js";

let isSending = false;

async function comeBack() {
  if (isSending || !table.querySelector("[data-idle]")) return;
  isSending = true;
  await send({ command: "here" });
  isSending = false;
}

for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, comeBack);
