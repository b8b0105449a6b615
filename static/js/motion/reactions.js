// A reaction rises from its sender's face.

import { all, on, table } from "../live/table.js";
import { at, centreOf, fly, isStill, make, scales } from "./flying.js";
import { sound } from "./sounds.js";

const RISE_MS = 2000;

// Mine rise when they are tapped, and not again when the server tells of them.
let shownEarly = 0;

on("sending", ({ command, reaction }) => {
  const seat = document.getElementById(table.dataset.mine);
  if (command !== "react" || !seat) return;
  shownEarly++;
  rise(seat, reaction);
});
on("line", () => {
  shownEarly = 0;
});

export function showReaction(seat, reaction) {
  if (seat.id === table.dataset.mine && shownEarly) shownEarly--;
  else rise(seat, reaction);
}

function rise(seat, emoji) {
  const { name } = seat.dataset;
  const isTheirs = ({ dataset }) => (dataset.runner ?? dataset.name) === name;
  const insteadOfSeat = all("[data-place], [data-runner]").find(isTheirs);
  const { x, y } = centreOf((insteadOfSeat ?? seat).querySelector(".avatar"));
  const height = innerHeight * 0.17;
  const drift = (Math.random() - 0.5) * height * 0.5;
  const risen = (share) => at({ x: x + drift * share, y: y - height * share });
  const opacity = [0, 1, 1, 1, 1, 1, 0];
  const transform = isStill()
    ? Array(2).fill(at({ x, y: y - height / 4 }))
    : scales(0.4, 1.3, 1.1, 1.1, 1.1).map((size, step) => `${risen(step / 4)} ${size}`);
  fly(make({}, { emoji }), { transform, opacity }, { duration: RISE_MS, easing: "ease-out" });
  sound("pop");
}
