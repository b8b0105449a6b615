// Puts one frame on the page. A frame that changes many seats is shown in steps, so that a slow
// phone can answer a tap between them: the seats, then the rest of the felt, then the controls.

import { perform } from "../motion/cues.js";
import { morph } from "./morph.js";
import { flightOf, landIn, takeOff } from "./suspense.js";
import { all, table, tell } from "./table.js";

const STEP_MS = 12;
const FEWEST_TO_CUT = 5;
// The ids of the parts that are slow to draw, and can change ahead of the rest of their frame.
const BULK = /^(seat-|runner-|players|standings|reveal|leaderboard)/;
const ON_THE_FELT = /^(dealer|outcome|lobby|twist)$/;
const LAYOUT = ["mine", "game", "swept", "result", "others", "rows", "columns", "resplit"];

/** Yields any pause that follows each step, and returns how long its cards still take to land. */
export function* stepsToShow(frame, isHurried) {
  const { parts, marks, cues = [] } = frame;
  const [wasSwept, flight] = [isSwept(), flightOf(frame, isHurried())];
  // Whose turn it is says whether the card in the air has ended a hand.
  const early = flight?.holdsDock ? { ...marks, deciding: table.dataset.deciding } : marks;
  tell("showing", marks);
  takeOff(flight, parts);
  const bulk = Object.keys(parts).filter((id) => BULK.test(id));
  // A card that is already on the felt cannot be put out of sight until its motion starts.
  const movesOldCards = cues.some(([kind]) => kind === "pass" || kind === "turn");
  const isCut = bulk.length >= FEWEST_TO_CUT && !movesOldCards;
  if (isCut) {
    if (wasSwept && !isSwept(marks)) yield* unsweepOneByOne();
    if (parts.lobby && marks.game) yield* leaveTheLobby(parts, marks);
    yield* showBulk(bulk, parts, early, cues);
  }
  showFelt(parts, early);
  const { cards, duration: landing } = perform(cues, isHurried());
  if (flight) landIn(flight, landing);
  if (flight?.holdsDock) {
    yield landing;
    for (const seat of all("[data-seat]")) markSeat(seat, marks);
  } else if (isCut) yield* endStep();
  // Buttons change in the same task as "shown", which guards them against stray taps.
  for (const id of Object.keys(parts)) showPart(id, parts);
  Object.assign(table.dataset, marks);
  const duration = flight?.holdsDock ? 0 : landing;
  tell("shown", { cards, duration });
  return duration;
}

function showFelt(parts, marks) {
  for (const id of Object.keys(parts))
    if (ON_THE_FELT.test(id) || BULK.test(id)) showPart(id, parts);
  // These say where the cards lie, which must be settled before any flies there.
  for (const mark of LAYOUT) if (mark in marks) table.dataset[mark] = marks[mark];
  for (const seat of all("[data-seat]")) {
    markSeat(seat, marks);
    delete seat.dataset.awaiting;
  }
  for (const place of all("[data-still-swept]")) delete place.dataset.stillSwept;
}

function* showBulk(ids, parts, marks, cues) {
  // Motion starts in a later step. Until then, `data-awaiting` hides the cards or the winnings.
  const awaited = ["card", "pay"].find((kind) => cues.some((cue) => cue[0] === kind));
  let stepEnds = performance.now() + STEP_MS;
  for (const id of ids) {
    showPart(id, parts);
    for (const seat of all(`#${id}[data-seat]`)) {
      markSeat(seat, marks);
      if (awaited) seat.dataset.awaiting = awaited;
      layOut();
    }
    if (performance.now() > stepEnds || id === ids[ids.length - 1]) {
      yield;
      stepEnds = performance.now() + STEP_MS;
    }
  }
}

// Measuring makes the browser lay the page out now, so that its cost counts in this step.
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
const isSwept = ({ swept = table.dataset.swept } = {}) => swept === "yes";

// Between rounds the last round's cards are hidden. To show all twelve seats again at once would be
// one long task, so each gets `data-still-swept`, which goes when its new HTML is put in.
function* unsweepOneByOne() {
  for (const place of all("[data-seat], [data-dealer]"))
    place.toggleAttribute("data-still-swept", true);
  Object.assign(table.dataset, { swept: "no", result: "no" });
  yield* endStep();
}

// Leaving the lobby restyles the whole felt. That is much quicker before it has any cards.
function* leaveTheLobby(parts, { game }) {
  showPart("lobby", parts);
  table.dataset.game = game;
  yield* endStep();
}

function markSeat(seat, { mine = table.dataset.mine, deciding = table.dataset.deciding }) {
  seat.classList.toggle("mine", seat.id === mine);
  seat.toggleAttribute("data-active", deciding.split(" ").includes(seat.id));
}
