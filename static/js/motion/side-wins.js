// A side bet that wins is named as the cards land: mine, or on a TV anyone's.

import { table } from "../live/table.js";
import { fly, make } from "./flying.js";
import { sound } from "./sounds.js";

const SHOWN_MS = 2800;

export function showSideWins(wins, delay) {
  const { mine } = table.dataset;
  const lines = wins
    .filter(({ place }) => !mine || place.id === mine)
    .map(({ place, value }) => {
      const words = place.querySelector(`[data-side-bet="${value}"]`).textContent;
      return make({ textContent: mine ? words : `${place.dataset.name}: ${words}` });
    });
  if (!lines.length) return;
  const banner = make({ className: "side-win" });
  banner.append(...lines);
  fly(
    banner,
    { opacity: [0, 1, 1, 1, 1, 1, 1, 1, 0] },
    { duration: SHOWN_MS, delay, fill: "backwards" },
  );
  sound("win", delay, 2);
}
