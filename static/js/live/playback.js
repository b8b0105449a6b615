// Shows updates in order. The end of a round comes as several frames, one for each dealer's card.

import { isStill } from "../motion/flying.js";
import { stepsToShow } from "./showing.js";

const BEAT_MS = 480;
// A frame that has waited this long is shown with no motion, to catch up.
const STALE_MS = 12_000;

let queue = [];
let timer = null;

export function play(frames) {
  // The next round has begun, and may be waiting for this player.
  const isOvertaken = queue.length > 0 && frames.some(({ marks }) => "round" in marks);
  if (isOvertaken) for (const each of queue) each.arrivedAt = Number.NEGATIVE_INFINITY;
  const arrivedAt = Date.now();
  queue.push(
    ...frames.map((frame, index) => ({ frame, arrivedAt, holds: index < frames.length - 1 })),
  );
  if (timer === null || isOvertaken) showNext();
}

export function startOver() {
  clearTimeout(timer);
  timer = null;
  queue = [];
}

// Each step has a task of its own, even when several updates arrive together, so that a slow
// phone can answer a tap in between.
function showNext() {
  clearTimeout(timer);
  timer = null;
  while (queue.length && timer === null) {
    const [next] = queue;
    const isHurried = () => document.hidden || Date.now() - next.arrivedAt > STALE_MS;
    next.steps ??= stepsToShow(next.frame, isHurried);
    const { done, value: ms } = next.steps.next();
    if (done) queue.shift();
    if (!isHurried()) timer = setTimeout(showNext, done ? pauseAfter(next, ms) : ms);
  }
}

const pauseAfter = ({ frame, holds }, moving) =>
  frame.linger ?? (holds && !isStill() ? moving + BEAT_MS : 0);
