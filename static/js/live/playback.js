// Shows updates in order. The end of a round comes as several frames, one for each dealer's card.

import { dealNewCards } from "../motion/dealing.js";
import { morph } from "./morph.js";
import { all, isStill, table, tell } from "./table.js";

const BEAT_MS = 350;
const MOST_FRAMES_BEHIND = 20;

let queue = [];
let timer = null;

export function play(frames) {
  queue.push(...frames.map((frame, index) => ({ ...frame, holds: index < frames.length - 1 })));
  if (timer === null) showNext();
}

export function startOver() {
  clearTimeout(timer);
  timer = null;
  queue = [];
}

function showNext() {
  timer = null;
  while (queue.length && timer === null) {
    const frame = queue.shift();
    const moving = show(frame);
    const isWorthWaiting = frame.holds && !isStill() && queue.length < MOST_FRAMES_BEHIND;
    if (frame.linger && !document.hidden) timer = setTimeout(showNext, frame.linger);
    else if (isWorthWaiting) timer = setTimeout(showNext, moving + BEAT_MS);
  }
}

function show({ parts, marks }) {
  for (const [id, html] of Object.entries(parts)) morph(document.getElementById(id), html);
  Object.assign(table.dataset, marks);
  for (const seat of all("[data-seat]"))
    seat.classList.toggle("mine", seat.id === table.dataset.mine);
  const { cards, duration } = dealNewCards();
  tell("shown", { cards });
  return duration;
}
