// Shows updates in order. The end of a round comes as several frames, one for each dealer's card.

import { perform } from "../motion/cues.js";
import { isStill } from "../motion/flying.js";
import { stepsToShow } from "./showing.js";

const BEAT_MS = 480;
// A frame that is this much overdue is shown with no motion, to catch up.
const STALE_MS = 12_000;

let queue = [];
let timer = null;
// When the last frame that lingers is due to have gone.
let lingersUntil = 0;

export function play(frames) {
  // The next round has begun, and may be waiting for this player.
  const isOvertaken = queue.length > 0 && frames.some(({ marks }) => "round" in marks);
  if (isOvertaken) for (const each of queue) each.dueAt = Number.NEGATIVE_INFINITY;
  if (queue.length && Date.now() < lingersUntil) frames.forEach(reactAtOnce);
  let dueAt = Date.now();
  for (const [index, frame] of frames.entries()) {
    queue.push({ frame, dueAt, holds: index < frames.length - 1 });
    dueAt += frame.linger ?? 0;
    if (frame.linger) lingersUntil = dueAt;
  }
  if (timer === null || isOvertaken) showNext();
}

// A finale takes many seconds, and a friend's reaction to it cannot wait until it is over.
function reactAtOnce(frame) {
  const { cues = [] } = frame;
  perform(cues.filter(isReaction), document.hidden);
  frame.cues = cues.filter((cue) => !isReaction(cue));
}

const isReaction = ([kind]) => ["react", "throw"].includes(kind);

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
    const isHurried = () => document.hidden || Date.now() - next.dueAt > STALE_MS;
    next.steps ??= stepsToShow(next.frame, isHurried);
    const { done, value: ms } = next.steps.next();
    if (done) queue.shift();
    if (!isHurried()) timer = setTimeout(showNext, done ? pauseAfter(next, ms) : ms);
  }
}

const pauseAfter = ({ frame, holds }, moving) =>
  frame.linger ?? (holds && !isStill() ? moving + BEAT_MS : 0);
