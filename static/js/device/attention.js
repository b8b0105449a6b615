// Calls a player to their turn.

import { on, table } from "../live/table.js";
import { sound, vibrate } from "../motion/sounds.js";

const title = document.title;
let wasMyTurn = false;

on("shown", ({ duration }) => {
  const call = table.querySelector("[data-my-turn] p");
  document.title = call ? `${call.textContent} · ${title}` : title;
  if (call && !wasMyTurn) {
    sound("turn", duration);
    vibrate(80);
  }
  wasMyTurn = Boolean(call);
});
