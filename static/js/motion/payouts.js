// Chips travel to whoever won them, balances count up, and my own win is celebrated by its size.

import { withCommas } from "../live/amounts.js";
import { all, on, table } from "../live/table.js";
import { throwConfetti } from "./confetti.js";
import { at, centreOf, fly, isStill, make, scales } from "./flying.js";
import { sound, vibrate } from "./sounds.js";

const TRAVEL_MS = 620;
const COUNT_MS = 900;
const [GIFT_MS, ALL_GIFTS_MS] = [900, 500];
const PIECES_BY_CHEER = [0, 0, 14, 50, 100];

// As they stood in the frame before: each seat's chips, and the colours of its stake.
let before = new Map();
let counts = [];

on("showing", () => {
  for (const { balance, text } of counts) balance.textContent = text;
  counts = [];
  const stakeOf = (seat) => all(".wager i", seat).map((disc) => disc.className);
  before = new Map(
    all("[data-seat]").map((seat) => [
      seat.dataset.name,
      { chips: Number(seat.dataset.chips), discs: stakeOf(seat) },
    ]),
  );
});

export function raiseStake(seat) {
  sound("chip");
  if (!isStill()) seat.querySelector(".wager").animate({ transform: scales(1, 1.2, 1) }, 300);
}

/** With `gifts`, the chips go from one friend to another, and none to or from the dealer. */
export function payOut(payments, gifts) {
  if (!payments.length) return;
  sound("chip", TRAVEL_MS);
  // A screen with no seat of its own cheers for the best win at the table.
  const mine = payments.filter(
    ({ place }) => !table.dataset.mine || place.id === table.dataset.mine,
  );
  const best = mine.sort((a, b) => b.value - a.value)[0];
  // Confetti and chips cover nothing up, so each can start in a later task without a flash.
  if (best) setTimeout(celebrate, 0, best.place, best.value);
  if (isStill()) return;
  const stacks = [];
  for (const { place, value } of payments) {
    const was = before.get(place.dataset.name);
    if (was && value) stacks.push({ place, profit: value, discs: was.discs });
    if (was) count(place, was.chips);
    const pop = { transform: scales(0.4, 1.18, 1), opacity: [0, 1, 1] };
    amountOf(place)?.animate(pop, { duration: 420, fill: "backwards" });
  }
  if (gifts.length) setTimeout(moveGifts, 0, gifts);
  else setTimeout(moveStacks, 0, stacks);
  if (counts.length) requestAnimationFrame(tick);
}

function moveStacks(stacks) {
  // Everything is measured before anything moves, or each measure would lay the page out again.
  const spotOf = (element) => at(centreOf(element));
  const house = spotOf(table.querySelector("[data-dealer]"));
  const stillHere = stacks.filter(({ place }) => place.matches("[data-table] [data-seat]"));
  const paths = stillHere.map(({ place }) => [house, spotOf(place.querySelector(".avatar"))]);
  for (const [index, { profit, discs }] of stillHere.entries())
    moveChips(profit > 0 ? paths[index] : paths[index].reverse(), discs);
}

function moveGifts(gifts) {
  const spotOf = (place) => at(centreOf(place.querySelector(".avatar") ?? place));
  const paths = gifts.map(({ place, by }) => [document.getElementById(by), place].map(spotOf));
  // A lone gift goes as several stacks, so that it too is a stream of chips.
  const stream = paths.length < 4 ? [...paths, ...paths, ...paths] : paths;
  for (const [index, path] of stream.entries()) {
    const delay = (index * ALL_GIFTS_MS) / stream.length;
    moveChips(path, ["black", "black", "red"], { duration: GIFT_MS, delay });
    if (index < 6) sound("chip", GIFT_MS * 0.8 + index * 80);
  }
}

// Mine is written beside my seat.
const amountOf = (seat) =>
  (seat.matches(".mine") && table.querySelector(".outcome .won")) || seat.querySelector(".net");

function celebrate(seat, profit) {
  if (profit < 0) sound("loss");
  if (profit <= 0) return;
  // A twist can pay someone who has still lost in all.
  const cheer = Number(seat.querySelector(".net")?.dataset.cheer) || 1;
  sound("win", 0, cheer);
  if (cheer > 2 && table.dataset.mine) vibrate([60, 60, 140]);
  throwConfetti(centreOf(amountOf(seat)), PIECES_BY_CHEER[cheer]);
}

function moveChips(path, discs, timing = { duration: TRAVEL_MS + 200 }) {
  const stack = make({ className: "chip-stack" });
  stack.append(...(discs.length ? discs : ["red"]).map((className) => make({ className })));
  fly(
    stack,
    { transform: path, opacity: [0, 1, 1, 1, 1, 1, 0] },
    { ...timing, easing: "ease-in-out" },
  );
}

function count(seat, from) {
  const balance = seat.querySelector(".balance");
  const [to, text] = [Number(seat.dataset.chips), balance.textContent];
  // An amount that the felt shortens, such as 12.3M, has no digits to count through.
  if (to === from || text !== withCommas(to)) return;
  counts.push({ balance, from, to, text, start: performance.now() + TRAVEL_MS / 2 });
}

function tick() {
  counts = counts.filter(({ balance, from, to, start }) => {
    const share = Math.min(Math.max((performance.now() - start) / COUNT_MS, 0), 1);
    balance.textContent = withCommas(Math.round(to - (to - from) * (1 - share) ** 3));
    return share < 1;
  });
  if (counts.length) requestAnimationFrame(tick);
}
