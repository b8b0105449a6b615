// Calls a player to their turn.

import { on, table } from "../live/table.js";
import { sound, vibrate } from "../motion/sounds.js";

const title = document.title;
let wasMyTurn = false;

// To be called during a deal would say that nobody has a blackjack, so the call waits for it.
on("shown dealt", () => table.hasAttribute("data-dealing") || call());

function call() {
  const words = table.querySelector("[data-my-turn] p");
  document.title = words ? `${words.textContent} · ${title}` : title;
  if (words && !wasMyTurn) {
    sound("turn");
    vibrate(80);
  }
  wasMyTurn = Boolean(words);
}
