// A reaction rises from its sender's face, or is thrown from there and lands on a friend's.

import { all, on, table } from "../live/table.js";
import { nameOf, ROWS } from "../taps/meaning.js";
import { at, centreOf, fly, isStill, make, scales } from "./flying.js";
import { sound } from "./sounds.js";

const RISE_MS = 2000;
const FLIGHT_MS = 600;
const STUCK_MS = 1700;
const STEPS_IN_FLIGHT = 8;

/** A TV, and someone who only watches, have none. */
export const myName = () => document.getElementById("targets")?.dataset.me;

// Mine are shown when they are tapped, and not again when the server tells of them.
let shownEarly = 0;

on("sending", ({ command, reaction, player }) => {
  if (command !== "react" || !(player || table.dataset.mine)) return;
  shownEarly++;
  // By then a close-up has closed, and its face is back in its seat.
  queueMicrotask(() => (player ? toss(reaction, myName(), player) : rise(reaction, myName())));
});
on("refused", (form) => {
  if (form.elements.reaction && shownEarly) shownEarly--;
});
on("line", () => {
  shownEarly = 0;
});

/** The seat is the sender's, unless a thrower is named. */
export function showReaction(seat, emoji, thrower) {
  const { name } = seat.dataset;
  if ((thrower ?? name) === myName() && shownEarly) shownEarly--;
  else if (thrower) toss(emoji, thrower, name);
  else rise(emoji, name);
}

// A face can be clipped or scrolled away, and keep its box.
function isInSight(face) {
  const { x, y } = centreOf(face);
  return document.elementsFromPoint(x, y).includes(face);
}

/** In their seat or row, or else wherever the felt shows the same face, as a finale does. */
function faceOf(name) {
  const theirs = all(`[data-seat], ${ROWS}`).filter((place) => nameOf(place) === name);
  const faces = theirs.flatMap((place) => all(".avatar", place));
  const alike = all(".felt .avatar").filter((each) => each.isEqualNode(faces[0] ?? null));
  return [...faces, ...alike].find(isInSight);
}

// Whoever has no face in sight is at the felt's near edge: the waiting list, or I at my result.
function pointOf(face) {
  if (face) return centreOf(face);
  const { left, width, bottom } = table.querySelector(".felt").getBoundingClientRect();
  return { x: left + width / 2, y: bottom };
}

function rise(emoji, name) {
  const { x, y } = pointOf(faceOf(name));
  const height = innerHeight * 0.17;
  const drift = (Math.random() - 0.5) * height * 0.5;
  const risen = (share) => at({ x: x + drift * share, y: y - height * share });
  const opacity = [0, 1, 1, 1, 1, 1, 0];
  const transform = isStill()
    ? Array(2).fill(at({ x, y: y - height / 4 }))
    : scales(0.4, 1.3, 1.1, 1.1, 1.1).map((size, step) => `${risen(step / 4)} ${size}`);
  fly(make({}, { emoji }), { transform, opacity }, { duration: RISE_MS, easing: "ease-out" });
  sound("pop");
}

function toss(emoji, thrower, target) {
  const [hand, face] = [faceOf(thrower), faceOf(target)];
  const flightMs = isStill() ? 0 : FLIGHT_MS;
  if (flightMs) {
    const transform = arc(pointOf(hand), pointOf(face));
    fly(make({}, { emoji }), { transform }, { duration: flightMs });
  }
  const label = thrower === myName() || (hand && flightMs) ? "" : thrower;
  // The felt may have changed by then, so the face is looked for again.
  setTimeout(() => land(emoji, faceOf(target), label), flightMs);
}

function arc(from, to) {
  const height = Math.min(Math.hypot(to.x - from.x, to.y - from.y) * 0.3 + 20, innerHeight * 0.2);
  return Array.from({ length: STEPS_IN_FLIGHT + 1 }, (_, step) => {
    const share = step / STEPS_IN_FLIGHT;
    const x = from.x + (to.x - from.x) * share;
    const y = from.y + (to.y - from.y) * share - height * 4 * share * (1 - share);
    return `${at({ x, y })} rotate(${share}turn)`;
  });
}

/** It is as large as the face, and says who threw it if its flight did not. */
function land(emoji, face, thrower) {
  const stuck = make({ className: "landed" }, { emoji, thrower });
  if (face) stuck.style.setProperty("--face", `${face.offsetWidth}px`);
  const sizes = isStill() ? scales(1, 1) : scales("1.6, 0.8", "0.9, 1.15", ...Array(12).fill(1));
  const transform = sizes.map((size) => `${at(pointOf(face))} ${size}`);
  fly(stuck, { transform, opacity: [1, 1, 1, 1, 1, 1, 0] }, { duration: STUCK_MS });
  sound("pop");
}
