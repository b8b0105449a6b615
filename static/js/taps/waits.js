// At the table, a control can change while a finger is on its way to it. So whatever a frame has
// put in a place is `aria-disabled` until it can have been seen, and rule.js gives it no tap.

import { all, on, table } from "../live/table.js";
import { CONTROLS, identityOf, questionOf } from "./meaning.js";

// Long enough to see that something is there.
const GLANCE_MS = 250;
// Long enough to notice that something else has gone, and to stop a thumb that was aimed at it.
const NOTICING_MS = 800;
// Neighbours can share this much, as when one of them is pressed down.
const SLIVER_PX = 4;

// Each wait has its controls, and says whether it dims them.
const waits = new Set();
let marked = [];
let isMarkDue = false;
// The controls as they were before this frame, and the places that controls have lately left.
let before = [];
let vacated = [];

/** The controls that the function returns take no tap until the promise is resolved. */
export async function waitFor(promise, controls, { isDimmed = false } = {}) {
  const wait = { controls, isDimmed };
  waits.add(wait);
  markSoon();
  await promise;
  waits.delete(wait);
  markSoon();
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Once for all the waits that begin or end together.
function markSoon() {
  if (!isMarkDue) queueMicrotask(mark);
  isMarkDue = true;
}

// Not `disabled`, which would take the keyboard's focus away at every move.
function mark() {
  const waiting = [...waits].flatMap((wait) => wait.controls());
  const dimmed = [...waits].flatMap((wait) => (wait.isDimmed ? wait.controls() : []));
  for (const control of new Set([...marked, ...waiting])) {
    if (waiting.includes(control)) control.setAttribute("aria-disabled", true);
    else control.removeAttribute("aria-disabled");
    control.toggleAttribute("data-arming", dimmed.includes(control));
  }
  marked = waiting;
  isMarkDue = false;
}

function survey() {
  return all(CONTROLS)
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ control, box }) => box.width > 0 && !control.disabled)
    .map((each) => ({ ...each, is: identityOf(each.control), asks: questionOf(each.control) }));
}

const isOnTopAt = (control, { left, right, top, bottom }) =>
  control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));

/** Whether a finger that is aimed at the old place could land on this control. */
function hasTaken(now, old) {
  const [left, top] = ["left", "top"].map((side) => Math.max(now.box[side], old.box[side]));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.min(now.box[side], old.box[side]));
  const isShared = Math.min(right - left, bottom - top) > SLIVER_PX;
  return now.is !== old.is && isShared && isOnTopAt(now.control, { left, right, top, bottom });
}

const isSame = (a, b) =>
  a.is === b.is && ["x", "y", "width", "height"].every((side) => a.box[side] === b.box[side]);

function noteChanges() {
  const after = survey();
  const [glanced, noticed] = [pause(GLANCE_MS), pause(NOTICING_MS)];
  const aims = before.filter((old) => old.mayBeAim).map((old) => ({ ...old, noticed }));
  vacated.push(...aims.filter((old) => !after.some((now) => isSame(now, old))));
  noticed.then(() => {
    vacated = vacated.filter((old) => old.noticed !== noticed);
  });
  for (const now of after) {
    const was = before.find((old) => old.is === now.is);
    // A new control can also come over one that stays.
    const ousted = (was ? vacated : [...vacated, ...aims]).findLast((old) => hasTaken(now, old));
    if (ousted) waitFor(ousted.noticed, () => [now.control], { isDimmed: true });
    if (was?.asks !== now.asks) waitFor(glanced, () => [now.control]);
  }
  markSoon();
}

on("showing", () => {
  // A thumb that has just sent a command is on that button, and on its way to no other.
  const sent = table.querySelector("[data-sent]");
  const mayBeAim = ({ control, box }) => (sent ? control === sent : isOnTopAt(control, box));
  before = survey().map((each) => ({ ...each, mayBeAim: mayBeAim(each) }));
});
// The other listeners have the last word on the controls first.
on("shown", () => queueMicrotask(noteChanges));
on("redrawn", markSoon);
