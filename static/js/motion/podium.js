// A game's end: the podium counts up from last place to the winner, and then comes the season.
// All of it is on the page from the start, so a screen reader waits for none of it, and nor does
// Rematch.

import { all, on, table } from "../live/table.js";
import { throwConfetti } from "./confetti.js";
import { centreOf, isStill, scales } from "./flying.js";
import { sound } from "./sounds.js";

const LIST_MS = 900;
const STEP_MS = 600;
const APPEAR_MS = 300;
const ADMIRING_MS = 5000;

const ceremony = table.querySelector(".ceremony");
const isUp = () => table.dataset.podium === "yes";

let wasUp = isUp();
let timers = [];
let animations = [];
// Someone who has begun to look around is not scrolled away from what they are reading.
let isTouched = false;

for (const gesture of ["pointerdown", "focusin"]) {
  ceremony.addEventListener(gesture, () => {
    isTouched = true;
  });
}

on("shown", () => {
  if (isUp() === wasUp) return;
  wasUp = isUp();
  for (const timer of timers) clearTimeout(timer);
  for (const animation of animations) animation.cancel();
  [timers, animations, isTouched] = [[], [], false];
  if (wasUp) countUp();
});

function countUp() {
  const isWinner = (row) => row.dataset.place === "1";
  const [listed, steps] = [":not(.step)", ".step"].map((kind) =>
    all(`[data-place]${kind}`).filter((row) => !isWinner(row)),
  );
  let at = 0;
  for (const row of listed.reverse()) {
    appear(row, at);
    at += Math.min(LIST_MS / listed.length, APPEAR_MS);
  }
  for (const step of steps.reverse()) {
    appear(step, at);
    sound("chip", at);
    at += STEP_MS;
  }
  for (const each of all("[data-place='1'], .podium h2")) appear(each, at);
  for (const each of all(".podium .awards, .season-so-far, #last-card")) appear(each, at + STEP_MS);
  ceremony.scrollTop = 0;
  timers = [setTimeout(cheer, at), setTimeout(goOnToTheSeason, at + ADMIRING_MS)];
}

function appear(element, delay) {
  const frames = isStill() ? {} : { transform: scales(0.6, 1.08, 1) };
  const timing = { delay, duration: isStill() ? 1 : APPEAR_MS, fill: "backwards" };
  animations.push(element.animate({ opacity: [0, 1, 1], ...frames }, timing));
}

function cheer() {
  sound("win", 0, 4);
  throwConfetti(centreOf(table.querySelector("[data-place] .rank")), 100);
}

function goOnToTheSeason() {
  const season = ceremony.querySelector(".season-so-far");
  if (!season || isTouched || ceremony.scrollTop) return;
  const top = season.getBoundingClientRect().top - ceremony.getBoundingClientRect().top;
  ceremony.scrollBy({ top, behavior: isStill() ? "auto" : "smooth" });
}
