// Which buttons a finger may be about to hit while it means another: one that has come to lie where
// the last tap fell, and one that has just taken another's place without this player's doing.

import { meaningOf } from "../device/presses.js";

// Someone who is unsure that a tap counted taps again about a second later.
const SECOND_TRY_MS = 1400;
// Long enough to see a change, and to stop a thumb that was on its way.
const NOTICING_MS = 1000;

let lastTap = null;
// The buttons of the frame before, and those that have lately gone or moved.
let before = [];
let gone = [];
const knownPrompts = new WeakSet();
const newPrompts = new Set();

// A move chosen ahead is in that move's place on purpose.
const actionOf = (button) => button.id.replace(/^ahead-/, "do-");

const placeOf = (button) => ({ action: actionOf(button), box: button.getBoundingClientRect() });

const overlaps = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export function noteTap({ clientX: x, clientY: y, target }, button, whenOver) {
  const tap = {
    box: new DOMRect(x, y, 0, 0),
    meaning: button && meaningOf(button),
    isCommand: button?.name === "command" && button.value !== "react",
    wasInPanel: Boolean(target.closest(".panel")),
  };
  lastTap = tap;
  setTimeout(() => {
    if (lastTap === tap) lastTap = null;
    whenOver();
  }, SECOND_TRY_MS);
}

/** Call it before each frame. */
export function noteButtons(buttons) {
  before = buttons.filter((button) => button.closest(".dock") && !button.disabled).map(placeOf);
}

export function strayRisks(buttons, whenOver) {
  noteChanges(buttons, whenOver);
  const isRisky = (button) =>
    newPrompts.has(button) || isUnderLastTap(button) || isInAnothersPlace(button);
  return new Set(buttons.filter(isRisky));
}

function noteChanges(buttons, whenOver) {
  const now = before.length ? buttons.filter((each) => each.closest(".dock")).map(placeOf) : [];
  const isStillThere = (old) =>
    now.some(({ action, box }) => action === old.action && box.width === old.box.width);
  const left = lastTap?.isCommand
    ? []
    : before.filter((old) => old.box.width && !isStillThere(old));
  const prompts = buttons.filter((each) => each.closest(".prompt") && !knownPrompts.has(each));
  before = [];
  if (!left.length && !prompts.length) return;
  gone.push(...left);
  for (const prompt of prompts) {
    knownPrompts.add(prompt);
    newPrompts.add(prompt);
  }
  setTimeout(() => {
    gone = gone.filter((each) => !left.includes(each));
    for (const prompt of prompts) newPrompts.delete(prompt);
    whenOver();
  }, NOTICING_MS);
}

function isUnderLastTap(button) {
  if (!lastTap || lastTap.meaning === meaningOf(button)) return false;
  // A panel is opened in order to tap something in it.
  if (button.closest(".panel") && !lastTap.wasInPanel) return false;
  return overlaps(lastTap.box, button.getBoundingClientRect());
}

// A reaction or a chip that is hit by mistake costs nothing.
function isInAnothersPlace(button) {
  if (!gone.length || !button.matches(".dock [name=command]:not([value=react])")) return false;
  const { action, box } = placeOf(button);
  return gone.some((old) => old.action !== action && overlaps(old.box, box));
}
