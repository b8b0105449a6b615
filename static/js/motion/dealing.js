// Cards fly from the shoe in the order dealt, turn over, and slide from one friend to the next.

import { all, on, table } from "../live/table.js";
import { centreOf, isStill, scales } from "./flying.js";
import { sound } from "./sounds.js";

const FLIGHT_MS = 320;
const TURN_MS = 420;
const SLIDE_MS = 900;
const LONGEST_DEAL_MS = 1300;
const GAP_MS = 170;
// The cards of one hand turn over as a ripple.
const TURN_GAP_MS = 40;

// What each card's element showed in the frame before. An update reuses the elements.
const shownAs = new WeakMap();

function noteCards() {
  for (const card of all("[data-card]")) shownAs.set(card, card.dataset.card);
}
on("shown", noteCards);
noteCards();

/** The element for each cue. Of equal cards at one seat, it is the one that was not there before. */
export function findCards(cues) {
  const found = [];
  for (const { kind, place, value, by } of cues) {
    const isFree = (card) => !found.some((each) => each.card === card);
    const equal = all(`[data-card="${value}"]`, place).filter(isFree);
    const card = equal.find((each) => shownAs.get(each) !== value) ?? equal[0];
    if (card) found.push({ card, kind, giver: by });
  }
  return found;
}

/** Returns how long the cards take to land, as the eye has it: the end of a flight is a crawl. */
export function dealCards(dealt) {
  if (!dealt.length) return 0;
  if (isStill()) {
    sound("card");
    return 0;
  }
  const passed = dealt.filter(({ kind }) => kind === "pass");
  const others = dealt.filter(({ kind }) => kind !== "pass");
  return slide(passed, oneByOne(others));
}

function oneByOne(dealt) {
  const isRipple = dealt.every(({ kind }) => kind === "turn");
  const gap = Math.min(isRipple ? TURN_GAP_MS : GAP_MS, LONGEST_DEAL_MS / dealt.length);
  let landed = 0;
  for (const [index, { card, kind }] of dealt.entries()) {
    const [delay, isTurned] = [index * gap, kind === "turn"];
    landed = delay + (isTurned ? TURN_MS : FLIGHT_MS) - FLIGHT_MS / 3;
    if (isTurned) turnOver(card, delay);
    else hideFor(card, delay).onfinish = () => flyIn(card);
    sound("card", delay);
    holdCaption(card, landed);
  }
  return landed;
}

// All the cards are passed at once. Each starts in the place of the one that its giver was passed.
function slide(passed, delay) {
  if (!passed.length) return delay;
  const placeAt = (id) =>
    passed.find(({ card }) => card.closest(`#${id}`))?.card ?? table.querySelector(".shoe");
  const starts = passed.map(({ card, giver }) => asIfAt(card, placeAt(giver)));
  for (const [index, { card }] of passed.entries()) {
    card.animate(
      { transform: [starts[index], "none"] },
      { duration: SLIDE_MS, delay, easing: "cubic-bezier(.6,0,.3,1)", fill: "backwards" },
    );
    holdCaption(card, delay + SLIDE_MS);
  }
  sound("slide", delay + SLIDE_MS / 5);
  return delay + SLIDE_MS;
}

function asIfAt(card, other) {
  const [from, to] = [centreOf(other), centreOf(card)];
  const size = other.offsetHeight / card.offsetHeight;
  return `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${size})`;
}

/** Draws the eye to a hand whose turn it is to be shown. */
export function liftHand(seat) {
  sound("pop");
  if (isStill()) return;
  seat.querySelector(".hands").animate({ transform: scales(1, 1.3, 1.3, 1) }, 2 * TURN_MS);
}

// A hidden card is not painted, so a deal for twelve is measured and painted a card at a time.
// An animation can begin a moment before its start, and `fill` covers that.
const hideFor = (card, duration) =>
  card.parentElement.animate({ visibility: ["hidden", "hidden"] }, { duration, fill: "backwards" });

function flyIn(card) {
  const [shoe, place] = [centreOf(table.querySelector(".shoe")), centreOf(card)];
  const fromTheShoe = `translate(${shoe.x - place.x}px, ${shoe.y - place.y}px) rotate(-64deg)`;
  card.animate(
    { transform: [fromTheShoe, "none"], opacity: [0, 1, 1, 1, 1] },
    { duration: FLIGHT_MS, easing: "cubic-bezier(.2,.7,.3,1)", fill: "backwards" },
  );
}

// The back narrows to an edge, and the face widens from it.
function turnOver(card, delay) {
  const back = Object.assign(document.createElement("i"), { className: "card-back" });
  card.after(back);
  const half = { duration: TURN_MS / 2, fill: "backwards" };
  const narrowing = back.animate(
    { transform: scales(1, "0, 1.08") },
    { ...half, delay, easing: "ease-in" },
  );
  narrowing.onfinish = () => back.remove();
  card.animate({ transform: scales("0, 1.08", 1) }, { ...half, delay: delay + TURN_MS / 2 });
}

// A total must not give away a card that is still in the air.
function holdCaption(card, delay) {
  const caption = card.closest("[data-hand], [data-dealer]").querySelector(".caption");
  const pop = { opacity: [0, 1], transform: scales(0.7, 1.12, 1) };
  caption.animate(pop, { duration: 200, delay, fill: "backwards" });
}
