// Shows updates in order. The end of a round comes as several frames, one for each dealer's card.

import { perform } from "../motion/cues.js";
import { isStill } from "../motion/flying.js";
import { morph } from "./morph.js";
import { all, table, tell } from "./table.js";

const BEAT_MS = 380;
// A frame that has waited this long is shown with no motion, to catch up.
const STALE_MS = 12_000;
const SLICE_MS = 12;
const FEWEST_TO_SLICE = 5;
// The parts that can change ahead of the rest of their frame.
const BULK = /^(seat-|players|reveal|leaderboard)/;

let queue = [];
let timer = null;

export function play(frames) {
  // The next round has begun, and may be waiting for this player.
  const isOvertaken = queue.length > 0 && frames.some(({ marks }) => "round" in marks);
  if (isOvertaken) {
    for (const frame of queue) frame.arrivedAt = Number.NEGATIVE_INFINITY;
    clearTimeout(timer);
    timer = null;
  }
  const arrivedAt = Date.now();
  queue.push(
    ...frames.map((frame, index) => ({ ...frame, arrivedAt, holds: index < frames.length - 1 })),
  );
  if (timer === null) showNext();
}

export function startOver() {
  clearTimeout(timer);
  timer = null;
  queue = [];
}

function showNext() {
  timer = null;
  const sliceEnds = performance.now() + SLICE_MS;
  while (queue.length && timer === null) {
    const [frame] = queue;
    const isHurried = document.hidden || Date.now() - frame.arrivedAt > STALE_MS;
    if (!showBulk(frame, isHurried ? Number.POSITIVE_INFINITY : sliceEnds)) {
      timer = setTimeout(showNext);
      return;
    }
    const moving = showTheRest(queue.shift(), isHurried);
    const pause = frame.linger ?? (frame.holds && !isStill() ? moving + BEAT_MS : 0);
    if (pause && !isHurried) timer = setTimeout(showNext, pause);
  }
}

/** Returns whether there is time for the rest. A slow phone takes twelve seats in several tasks. */
function showBulk(frame, until) {
  const bulk = Object.keys(frame.parts).filter((id) => BULK.test(id));
  if (!frame.isBegun) {
    const wasSwept = isSwept();
    tell("showing", frame.marks);
    if (bulk.length < FEWEST_TO_SLICE) return true;
    frame.isBegun = true;
    if (wasSwept && !isSwept(frame.marks)) unsweepOneByOne();
  }
  // What is about to fly stays out of sight until it does.
  const awaited = ["card", "pay"].find((kind) => frame.cues?.some((cue) => cue[0] === kind));
  for (const id of bulk) {
    morph(id, frame.parts[id]);
    delete frame.parts[id];
    for (const seat of all(`#${id}[data-seat]`)) {
      markSeat(seat);
      if (awaited) seat.dataset.awaiting = awaited;
      // Laying it out now counts that against this task, and not all twelve against the last.
      seat.getBoundingClientRect();
    }
    if (performance.now() > until) return false;
  }
  return true;
}

/** Whether the last round is out of sight: now, or once these marks are set. */
function isSwept({ swept = table.dataset.swept } = {}) {
  return swept === "yes" || "cleared" in table.dataset;
}

// Each place stays swept until its new HTML takes the mark away.
function unsweepOneByOne() {
  for (const place of all("[data-seat], [data-dealer]"))
    place.toggleAttribute("data-still-swept", true);
  table.dataset.swept = "no";
}

function showTheRest({ parts, marks, cues = [] }, isHurried) {
  for (const [id, html] of Object.entries(parts)) morph(id, html);
  Object.assign(table.dataset, marks);
  for (const seat of all("[data-seat]")) {
    markSeat(seat);
    delete seat.dataset.awaiting;
  }
  for (const place of all("[data-still-swept]")) delete place.dataset.stillSwept;
  const { cards, duration } = perform(cues, isHurried);
  tell("shown", { cards, duration });
  return duration;
}

function markSeat(seat) {
  seat.classList.toggle("mine", seat.id === table.dataset.mine);
  seat.toggleAttribute("data-active", table.dataset.deciding.split(" ").includes(seat.id));
}
