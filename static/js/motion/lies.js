// A lie is shown up: a long-nosed face rises from the liar, and lands on whoever they lied to.

import { at, centreOf, fly, isStill, make } from "./flying.js";
import { sound } from "./sounds.js";

// The bets' chips have landed by then.
const DELAY_MS = 800;
const FLIGHT_MS = 2000;

export function showUpLies(lies) {
  if (!lies.length) return;
  sound("lie", DELAY_MS);
  if (isStill()) return;
  const paths = lies.map(({ place, by }) => [document.getElementById(by), place].map(faceAt));
  for (const [from, to] of paths) {
    const sized = [`${from} scale(0)`, ...[from, from, to, to].map((spot) => `${spot} scale(1.3)`)];
    fly(
      make({}, { emoji: "lie" }),
      { transform: sized, opacity: [1, 1, 1, 1, 1, 1, 1, 0] },
      { duration: FLIGHT_MS, delay: DELAY_MS, easing: "ease-in-out" },
    );
  }
}

const faceAt = (seat) => at(centreOf(seat.querySelector(".avatar")));
