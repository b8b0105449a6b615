// Moves the cards that are new to this screen, and no others.

import { all, isStill, table } from "../live/table.js";

const FLIGHT_MS = 300;
const LONGEST_DEAL_MS = 1300;
const GAP_MS = 180;

let known = onTheFelt();

/** Returns the new cards in the order dealt, and how long they take to land. */
export function dealNewCards() {
  const before = known;
  known = onTheFelt();
  const cards = [...known].filter(([key]) => !before.has(key)).map(([, card]) => card);
  cards.sort((a, b) => turnOf(a) - turnOf(b));
  if (isStill() || !cards.length) return { cards, duration: 0 };

  const wasFaceDown = before.has(keyOf(undefined, "back", 1));
  const gap = Math.min(GAP_MS, LONGEST_DEAL_MS / cards.length);
  cards.forEach((card, index) => {
    const flips = wasFaceDown && card.matches("[data-dealer] :nth-child(2)");
    const timing = {
      duration: FLIGHT_MS,
      delay: index * gap,
      easing: "ease-out",
      fill: "backwards",
    };
    card.firstElementChild.animate(flips ? { scale: ["0 1", "1"] } : flight(card), timing);
    holdTotal(card, timing.delay + FLIGHT_MS * 0.7);
  });
  return { cards, duration: (cards.length - 1) * gap + FLIGHT_MS };
}

// A card is known by its holder, not its place, because a split moves it to another hand.
function onTheFelt() {
  const cards = new Map();
  for (const card of all("[data-card]")) {
    const holder = card.closest("[data-seat]")?.dataset.name;
    let copy = 1;
    while (cards.has(keyOf(holder, card.dataset.card, copy))) copy++;
    cards.set(keyOf(holder, card.dataset.card, copy), card);
  }
  return cards;
}

function keyOf(holder, code, copy) {
  return JSON.stringify([table.dataset.round, holder, code, copy]);
}

// Everyone's first card, then everyone's second, with the dealer last each time.
function turnOf(card) {
  const place = [...card.parentElement.children].indexOf(card);
  return place * 2 + (card.closest("[data-dealer]") ? 1 : 0);
}

function flight(card) {
  const felt = card.closest(".felt").getBoundingClientRect();
  const { left, top } = card.getBoundingClientRect();
  const shoe = `${felt.left + felt.width * 0.8 - left}px ${felt.top - top}px`;
  return { translate: [shoe, "0 0"], rotate: ["-35deg", "0deg"], opacity: [0, 1, 1, 1] };
}

function holdTotal(card, duration) {
  const holder = card.closest("[data-hand], [data-dealer]");
  for (const figure of all(".total, .note", holder)) figure.animate({ opacity: [0, 0] }, duration);
}
