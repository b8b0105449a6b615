// Puts one frame on the page. One that changes many seats is cut into steps, for a slow phone.

import { perform } from "../motion/cues.js";
import { morph } from "./morph.js";
import { all, table, tell } from "./table.js";

const STEP_MS = 12;
const FEWEST_TO_CUT = 5;
// The parts that can change ahead of the rest of their frame.
const BULK = /^(seat-|players|reveal|leaderboard)/;

/** Yields after each step, and returns how long the frame's cards take to land. */
export function* stepsToShow({ parts, marks, cues = [] }, isHurried) {
  const wasSwept = isSwept();
  tell("showing", marks);
  const bulk = Object.keys(parts).filter((id) => BULK.test(id));
  const isCut = bulk.length >= FEWEST_TO_CUT;
  if (isCut) {
    if (wasSwept && !isSwept(marks)) yield* unsweepOneByOne();
    if (parts.lobby && marks.game) yield* leaveTheLobby(parts, marks);
    yield* showBulk(bulk, parts, marks, cues);
  }
  showFelt(parts, marks);
  const { cards, duration } = perform(cues, isHurried());
  if (isCut) yield* endStep();
  // Buttons change in the same task as "shown", which guards them against stray taps.
  for (const id of Object.keys(parts)) showPart(id, parts);
  Object.assign(table.dataset, marks);
  tell("shown", { cards, duration });
  return duration;
}

function showFelt(parts, marks) {
  for (const id of Object.keys(parts)) if (id === "dealer" || BULK.test(id)) showPart(id, parts);
  if ("mine" in marks) table.dataset.mine = marks.mine;
  for (const seat of all("[data-seat]")) {
    markSeat(seat, marks);
    delete seat.dataset.awaiting;
  }
  for (const place of all("[data-still-swept]")) delete place.dataset.stillSwept;
}

function* showBulk(ids, parts, marks, cues) {
  // What is about to fly stays out of sight until it does.
  const awaited = ["card", "pay"].find((kind) => cues.some((cue) => cue[0] === kind));
  let stepEnds = performance.now() + STEP_MS;
  for (const id of ids) {
    showPart(id, parts);
    for (const seat of all(`#${id}[data-seat]`)) {
      markSeat(seat, marks);
      if (awaited) seat.dataset.awaiting = awaited;
      layOut();
    }
    if (performance.now() > stepEnds || id === ids.at(-1)) {
      yield;
      stepEnds = performance.now() + STEP_MS;
    }
  }
}

// The work then counts against this step, and not against a later one or the next paint.
const layOut = () => table.getBoundingClientRect();

function* endStep() {
  layOut();
  yield;
}

/** Takes the part out of `parts`, which so holds only what is still to be shown. */
function showPart(id, parts) {
  morph(id, parts[id]);
  delete parts[id];
}

/** Whether the last round is out of sight: now, or once these marks are set. */
function isSwept({ swept = table.dataset.swept } = {}) {
  return swept === "yes" || "cleared" in table.dataset;
}

// Each place stays swept until its new HTML takes the mark away.
function* unsweepOneByOne() {
  for (const place of all("[data-seat], [data-dealer]"))
    place.toggleAttribute("data-still-swept", true);
  table.dataset.swept = "no";
  yield* endStep();
}

// This restyles the whole felt, which is quicker while it has no cards.
function* leaveTheLobby(parts, { game }) {
  showPart("lobby", parts);
  table.dataset.game = game;
  yield* endStep();
}

function markSeat(seat, { mine = table.dataset.mine, deciding = table.dataset.deciding }) {
  seat.classList.toggle("mine", seat.id === mine);
  seat.toggleAttribute("data-active", deciding.split(" ").includes(seat.id));
}
