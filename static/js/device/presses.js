// On every page, a tap counts only for the control that was under the finger, with the same
// meaning, when the press began. The second half of a double tap began with the first half.

import { load, save } from "./storage.js";

const CONTROLS = "a, button, summary, label, select, [type=radio], [type=checkbox]";
const DOUBLE_TAP_MS = 400;
// A browser gives a tap to a control that the finger only just missed.
const FINGER_PX = 16;

const serials = new WeakMap();
let lastSerial = 0;
let press = null;
// It may have led to this page.
let lastTap = load("last-tap");

function nameOf(control) {
  if (!control.id && !serials.has(control)) serials.set(control, ++lastSerial);
  return control.id || serials.get(control);
}

/** Stand on a split's next hand, a switch that has been thrown, and any button on the next page
 * are each another control. */
export function meaningOf(control) {
  const turn = control.closest("[data-turn]")?.dataset.turn;
  return [performance.timeOrigin, nameOf(control), turn, control.ariaPressed].join();
}

function meaningsAt(x, y) {
  const at = (dx, dy) => document.elementFromPoint(x + dx, y + dy)?.closest(CONTROLS);
  const steps = [-FINGER_PX, 0, FINGER_PX];
  const near = at(0, 0) ? [at(0, 0)] : steps.flatMap((dx) => steps.map((dy) => at(dx, dy)));
  return near.filter(Boolean).map(meaningOf);
}

const timeOf = (event) => performance.timeOrigin + event.timeStamp;

function notePress(event) {
  const { clientX: x, clientY: y } = event;
  const isSoon = lastTap && Math.abs(timeOf(event) - lastTap.at) < DOUBLE_TAP_MS;
  const isRepeat = isSoon && Math.hypot(x - lastTap.x, y - lastTap.y) < 2 * FINGER_PX;
  press = { x, y, isRepeat, isTouch: event.pointerType === "touch", meanings: meaningsAt(x, y) };
}

function judgeTap(event) {
  // A key, a screen reader and a script also click, but with no press to go by.
  if (!press || !event.isTrusted || !event.detail) return;
  const { x, y, isRepeat, isTouch } = press;
  // A mouse's clicks are counted by the system, at the speed that its owner has chosen.
  const isSecond = lastTap && (isTouch ? isRepeat : event.detail > 1);
  const meanings = isSecond ? lastTap.meanings : press.meanings;
  const control = event.target.closest(CONTROLS);
  if (control && !meanings.includes(meaningOf(control))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else lastTap = { x, y, meanings, at: timeOf(event) };
  press = null;
}

addEventListener("pointerdown", notePress, { capture: true, passive: true });
addEventListener("click", judgeTap, { capture: true });
addEventListener("pointercancel", () => {
  press = null;
});
addEventListener("pagehide", () => save("last-tap", lastTap));
