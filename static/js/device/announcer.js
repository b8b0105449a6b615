// Tells a screen reader what has just changed, in the words that the server put on the page.

import { all, on } from "../live/table.js";

const LINES_KEPT = 40;

const announcer = document.getElementById("announcer");
let said = notices();
let speaking = Promise.resolve();

on("shown", ({ cards, duration }) => {
  const before = said;
  said = notices();
  const fresh = [...said].filter(([key]) => !before.has(key)).map(([, words]) => words);
  const lines = [...hands(cards), ...fresh];
  // Words wait for their cards to land, and keep their order.
  const landed = duration && new Promise((resolve) => setTimeout(resolve, duration));
  speaking = speaking.then(() => landed).then(() => lines.map(say));
});
on("said", (words) => {
  speaking = speaking.then(() => say(words));
});

function say(words) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (announcer.childElementCount > LINES_KEPT) announcer.firstElementChild.remove();
}

function hands(cards) {
  const holderOf = (card) => card.closest("[data-hand], [data-dealer]");
  return [...new Set(cards.map(holderOf))].map((holder) => {
    const names = cards
      .filter((card) => holderOf(card) === holder)
      .map((card) => card.getAttribute("aria-label"));
    return `${owner(holder)}${names.join(", ")}. ${holder.querySelector(".total").textContent}`;
  });
}

function notices() {
  const found = new Map();
  for (const element of all("[data-announce]")) {
    const words = owner(element) + element.textContent.trim().replace(/\s+/g, " ");
    const hand = element.closest("[data-hand]");
    const place = hand ? [...hand.parentElement.children].indexOf(hand) : element.id;
    found.set(`${place} ${words}`, words);
  }
  return found;
}

function owner(element) {
  const holder = element.closest("[data-seat], [data-dealer]");
  return holder ? `${holder.getAttribute("aria-label")}: ` : "";
}
