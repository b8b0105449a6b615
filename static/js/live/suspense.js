// Nothing may give a card away while it is in the air. A frame is made for the moment after its
// cards have landed, so whatever in it tells of them waits until then.

import { isStill } from "../motion/flying.js";
import { morph } from "./morph.js";
import { table, tell } from "./table.js";

// The parts that count cards or chips. No move depends on them, so they can be late.
const TELLTALE = /^(count|players|standings|leaderboard)$/;
const MOVING = /^(card|pass|turn)$/;
// A frame can be dropped before its cards fly, as when the page reconnects.
const LONGEST_FLIGHT_MS = 4000;

const held = new Map();
const flights = new Set();

/** What a frame's cards hold up, or null if none of them flies. */
export function flightOf({ marks, cues = [] }, isHurried) {
  // The hole card turns in a frame that has nothing else.
  const cards = cues.filter(
    ([kind, id]) => MOVING.test(kind) && !(kind === "turn" && id === "dealer"),
  );
  if (!cards.length || isHurried || isStill()) return null;
  const { mine, called } = table.dataset;
  // Only a deal gives the dealer two cards at once. Passing the cards makes new hands as a deal does.
  const isDeal =
    cards.filter(([, id]) => id === "dealer").length > 1 || cards.some(([kind]) => kind === "pass");
  const isMine = cards.some(([, id]) => id === mine);
  const mayEndHand = "deciding" in marks || (isMine && table.querySelector(".mine.split"));
  // A friend's card never keeps me from a move of my own.
  const holdsDock = !isDeal && Boolean(mayEndHand) && (isMine || called !== "yes");
  return { isDeal, holdsDock, holdsMyMoves: holdsDock && isMine };
}

/** Call it before any of a frame is shown. It takes the parts that must wait out of `parts`. */
export function takeOff(flight, parts) {
  if (flight) {
    flights.add(flight);
    landIn(flight, LONGEST_FLIGHT_MS);
    mark();
  }
  for (const id of Object.keys(parts).filter((each) => flights.size && TELLTALE.test(each))) {
    held.set(id, parts[id]);
    delete parts[id];
  }
}

function mark() {
  const any = (key) => [...flights].some((flight) => flight[key]);
  table.toggleAttribute("data-dealing", any("isDeal"));
  table.toggleAttribute("data-moves-held", any("holdsMyMoves"));
}

export function landIn(flight, ms) {
  clearTimeout(flight.timer);
  flight.timer = setTimeout(land, ms, flight);
}

function land(flight) {
  flights.delete(flight);
  mark();
  if (flight.isDeal) tell("dealt");
  if (flights.size) return;
  for (const [id, html] of held) morph(id, html);
  held.clear();
}
