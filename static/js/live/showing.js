// Puts one frame on the page. A frame that changes many seats is shown in steps, so that a slow
// phone can answer a tap between them: first the seats and long lists, and then all the rest.

import { perform } from "../motion/cues.js";
import { morph } from "./morph.js";
import { all, table, tell } from "./table.js";

const STEP_MS = 12;
const FEWEST_FOR_STEPS = 5;
// The ids of the parts that are slow to draw, and can change ahead of the rest of their frame.
const SLOW_PART = /^(seat-|players|reveal|leaderboard)/;

/** Yields after each step, and returns how long the frame's cards take to land. */
export function* stepsToShow({ parts, marks, cues = [] }, isHurried) {
  const { mine, deciding, swept, cleared } = table.dataset;
  const newMarks = { mine, deciding, swept, ...marks };
  const slow = Object.keys(parts).filter((id) => SLOW_PART.test(id));
  const early = slow.length >= FEWEST_FOR_STEPS ? slow : [];
  tell("showing", marks);
  if (early.length) {
    // At a deal, betting.js has just removed `data-cleared`, which hid the last round's cards.
    // They must stay hidden until every seat has been replaced.
    if (cleared !== undefined) table.dataset.swept = "yes";
    yield* showInSteps(early, parts, newMarks, cues);
  }
  // The buttons change in the same task as "shown", which guards them against stray taps.
  for (const id of Object.keys(parts)) if (!early.includes(id)) morph(id, parts[id]);
  Object.assign(table.dataset, newMarks);
  for (const seat of all("[data-seat]")) {
    markSeat(seat, newMarks);
    delete seat.dataset.awaiting;
  }
  const { cards, duration } = perform(cues, isHurried());
  tell("shown", { cards, duration });
  return duration;
}

function* showInSteps(ids, parts, marks, cues) {
  // Motion starts in the last step. Until then, `data-awaiting` hides the cards or winnings.
  const awaited = ["card", "pay"].find((kind) => cues.some((cue) => cue[0] === kind));
  let stepEnds = performance.now() + STEP_MS;
  for (const id of ids) {
    morph(id, parts[id]);
    for (const seat of all(`#${id}[data-seat]`)) {
      markSeat(seat, marks);
      if (awaited) seat.dataset.awaiting = awaited;
      // Measuring makes the browser lay the seat out now, so that its cost counts in this step.
      seat.getBoundingClientRect();
    }
    if (performance.now() > stepEnds || id === ids.at(-1)) {
      yield;
      stepEnds = performance.now() + STEP_MS;
    }
  }
}

/** A seat's HTML is the same on every screen, so the page says which is mine and which decide. */
function markSeat(seat, { mine, deciding }) {
  seat.classList.toggle("mine", seat.id === mine);
  seat.toggleAttribute("data-active", deciding.split(" ").includes(seat.id));
}
