// The rule for every button, chip, link and seat: a tap counts only for a control that was already
// under the finger, with the same meaning, before the press began. The second half of a double tap
// began with the first half.
//
// It is written into every page, because a page can be tapped before any script file has arrived.

import { CONTROLS, identityOf, questionOf, TAPPABLE } from "./meaning.js";

// Chips and their like are made to be tapped as fast as a finger goes.
const REPEATING = "[data-add], [data-stake]";
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 32;
// A browser gives a tap to a control that the finger only just missed.
const NEAR_MISS_PX = 16;
const SLOWEST_PAGE_MS = 10000;

let press = null;
let lastTap = tapThatLedHere();

function controlsUnder({ clientX: x, clientY: y, target }) {
  const at = (dx, dy) => document.elementFromPoint(x + dx, y + dy)?.closest(TAPPABLE);
  const under = [target.closest(TAPPABLE), at(0, 0)];
  const isOnControl = under.some((each) => each?.matches(CONTROLS));
  const steps = isOnControl ? [] : [-NEAR_MISS_PX, 0, NEAR_MISS_PX];
  for (const dx of steps) for (const dy of steps) under.push(at(dx, dy));
  return under.filter(Boolean);
}

// A control is `aria-disabled` until it has been there long enough to be seen: see waits.js.
const isWaiting = (control) => control.hasAttribute("aria-disabled");

const followsTap = ({ clientX: x, clientY: y, timeStamp }) =>
  lastTap &&
  timeStamp - lastTap.at < DOUBLE_TAP_MS &&
  Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PX;

function notePress(event) {
  const { clientX: x, clientY: y } = event;
  const under = controlsUnder(event);
  const seen = under.filter((control) => !isWaiting(control));
  press = {
    x,
    y,
    seen: new Map(seen.map((control) => [identityOf(control), questionOf(control)])),
    isTooEarly: seen.length < under.length,
    isMouse: event.pointerType === "mouse",
    followsTap: followsTap(event),
  };
}

function judgeClick(event) {
  // A key or a script clicks too, but names its control.
  if (!event.detail) return;
  const control = event.target.closest(TAPPABLE);
  // A page is not told of a press that began before it was drawn.
  const counts = press ? judgePress(event, control) : !(lastTap?.ledHere && followsTap(event));
  press = null;
  if (control && (!counts || isWaiting(control))) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function judgePress({ detail: clicks, timeStamp }, control) {
  const wasSeen = Boolean(control) && press.seen.get(identityOf(control)) === questionOf(control);
  const repeats = wasSeen && control.matches(REPEATING);
  // The system counts a mouse's clicks, and starts again when the mouse moves.
  const isDouble = press.followsTap && (!press.isMouse || clicks > 1);
  if (isDouble && !(repeats && lastTap.repeats)) return false;
  if (!press.isTooEarly) remember({ x: press.x, y: press.y, at: timeStamp, repeats });
  return wasSeen;
}

function remember(tap) {
  lastTap = tap;
  try {
    sessionStorage.setItem("last-tap", JSON.stringify({ x: tap.x, y: tap.y, date: Date.now() }));
  } catch {
    // With no storage, the next page knows nothing of this tap.
  }
}

// A slow page is tapped for again, so the double tap lasts until this page has been seen.
function tapThatLedHere() {
  try {
    const { x, y, date } = JSON.parse(sessionStorage.getItem("last-tap"));
    if (Date.now() - date > SLOWEST_PAGE_MS) return null;
    const tap = { x, y, at: Number.POSITIVE_INFINITY, ledHere: true };
    requestAnimationFrame((drawnAt) => {
      tap.at = drawnAt;
    });
    return tap;
  } catch {
    return null;
  }
}

addEventListener("pointerdown", notePress, { capture: true, passive: true });
addEventListener("click", judgeClick, true);
addEventListener("pointercancel", () => {
  press = null;
});
