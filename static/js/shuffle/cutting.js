// On this player's turn to cut, their first bet carries a random number. If they have already
// bet, the number goes by itself.

import { send } from "../live/connection.js";
import { myCuts } from "./notebook.js";
import { on, table, tell } from "../live/table.js";

const sent = new WeakMap();
let isCutting = false;

table.addEventListener("formdata", ({ formData, target }) => {
  sent.delete(target);
  if (!formData.has("cut")) return;
  const { round, commitment, decks, discards, cutter, byHost } =
    document.getElementById("commitment").dataset;
  const earlier = myCuts.read()[round];
  if (earlier?.isOwed) return; // One cut a round, however often the server asks.
  const cut = earlier?.commitment === commitment ? earlier.cut : randomCut();
  myCuts.write(round, { commitment, decks, discards, cutter, cut });
  sent.set(target, [
    round,
    { commitment, decks, discards, cutter, cut, isOwed: byHost === undefined },
  ]);
  formData.set("cut", cut);
  formData.set("commitment", commitment);
});

// From here on the server owes us this cut. A lone host's is dropped if a guest arrives.
on("accepted", (form) => {
  if (sent.has(form)) myCuts.write(...sent.get(form));
  sent.delete(form);
});

on("shown", async () => {
  const form = document.getElementById("late-cut");
  if (!form || isCutting) return;
  const fields = Object.fromEntries(new FormData(form));
  if (!fields.cut) return;
  isCutting = true;
  const answer = await send({ ...fields, command: "cut" });
  isCutting = false;
  if (answer && !answer.refusal) tell("accepted", form);
});

function randomCut() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
