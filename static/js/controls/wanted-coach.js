// Turns the coach on for someone who asked for it after the guided hands, once they have a seat at
// a table that allows it.

import { load, save } from "../device/storage.js";
import { send } from "../live/connection.js";
import { on, table } from "../live/table.js";

let isWanted = load("wants-coach");

on("line shown", async () => {
  if (!isWanted || table.dataset.line !== "live") return;
  if (!document.getElementById("switch-coach")) return;
  isWanted = false;
  const answer = await send({ command: "coach", to: "on" });
  if (answer && !answer.refusal) save("wants-coach", false);
});
