// A tap on a friend brings up reactions beside them, and a tap on one of those throws it. The page
// has one such form, so that a seat's HTML is the same for every viewer.

import { all, on, table } from "../live/table.js";
import { FRIENDS, nameOf } from "../taps/meaning.js";
import { letBackClose } from "./panels.js";

const MARGIN_PX = 3;

const form = document.getElementById("aim");
const felt = table.querySelector(".felt");
// The seat or row that was tapped.
let aimedAt = null;

const canBeHit = (name) => all("#target option").some((option) => option.value === name);

function aimAt(friend) {
  aimedAt = friend;
  form.elements.player.value = nameOf(friend);
  form.querySelector("bdi").textContent = nameOf(friend);
  form.querySelector(".avatar").replaceWith(friend.querySelector(".avatar").cloneNode());
  form.hidden = false;
  place();
  letBackClose();
}

function putAway() {
  aimedAt = null;
  form.hidden = true;
}

const boxOf = (element) => element.getBoundingClientRect();
const within = (at, least, most) => Math.max(least, Math.min(at, most));
const shared = (a, b, from, to) => Math.max(0, Math.min(a[to], b[to]) - Math.max(a[from], b[from]));
const overlap = (a, b) => shared(a, b, "left", "right") * shared(a, b, "top", "bottom");

// Under the friend or their close-up, above them, or over the bar: whichever hides least of any
// cards. It never lies over the dock.
function place() {
  const shown = aimedAt.querySelector(".setting") ?? aimedAt;
  const [friend, room, page] = [shown, felt, table].map(boxOf);
  const { width, height } = boxOf(form);
  const centred = friend.left + (friend.width - width) / 2;
  const left = within(centred, room.left + MARGIN_PX, room.right - MARGIN_PX - width);
  // Those that a close-up has covered already count for nothing.
  const cards = all(".felt [data-card]")
    .map(boxOf)
    .filter((card) => !overlap(card, friend));
  const hides = (top) => {
    const box = { left, top, right: left + width, bottom: top + height };
    return [friend, ...cards].reduce((sum, each) => sum + overlap(box, each), 0);
  };
  const [top] = [friend.bottom + MARGIN_PX, friend.top - MARGIN_PX - height, page.top]
    .map((each) => within(each, page.top, room.bottom - height))
    .sort((a, b) => hides(a) - hides(b));
  Object.assign(form.style, { top: `${top - page.top}px`, left: `${left - page.left}px` });
}

table.addEventListener("click", ({ target }) => {
  if (form.contains(target)) return;
  const friend = target.closest(FRIENDS);
  if (friend && canBeHit(nameOf(friend))) aimAt(friend);
  else putAway();
});

// A press would take the focus from a close-up, which would close under the finger.
form.addEventListener("mousedown", (event) => event.preventDefault());

// The close-up would hide the throw. It goes at the tap, like the form, and not at the answer.
on("sending", ({ command }) => {
  if (command === "react") aimedAt?.blur();
  putAway();
});

on("dismissed opened moved-on", putAway);
addEventListener("resize", putAway);
felt.addEventListener("scroll", () => aimedAt && place(), true);

on("shown", () => {
  if (!aimedAt) return;
  const { value: name } = form.elements.player;
  const isStillThere = aimedAt.isConnected && nameOf(aimedAt) === name && canBeHit(name);
  if (isStillThere) place();
  else putAway();
});
