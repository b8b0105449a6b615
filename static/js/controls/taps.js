// One tap is one action. A button takes no tap just after another, just after it appears, or while
// the page is cut off. One that has come to lie where the last tap fell waits longer still, since
// someone who is unsure that a tap counted taps again about a second later.

import { all, on, table } from "../live/table.js";

const DOUBLE_TAP_MS = 350;
const SECOND_TRY_MS = 1400;
const BUTTONS = "button[name=command], button[data-add], button[data-stake]";

const isNew = new WeakMap(all(BUTTONS).map((button) => [button, false]));
const disabledByUs = new Set();
let holds = 0;
let lastTap = null;

export const isReady = (button) => !button.disabled && !button.hasAttribute("aria-disabled");

/** Holds every button until the answer is in and a double tap would be over. */
export async function holdButtons(answer) {
  holds++;
  refresh();
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  Promise.allSettled([answer, pause]).then(() => {
    holds--;
    refresh();
  });
  return answer;
}

// Stand on the next hand of a split, or Deal for the next round, is another button.
const meaningOf = (button) => `${button.id} ${button.closest("[data-turn]")?.dataset.turn}`;

function isUnderLastTap(button) {
  if (!lastTap || lastTap.meaning === meaningOf(button)) return false;
  // A panel is opened in order to tap something in it, and none of it acts on the round.
  if (button.closest(".panel") && !lastTap.wasInPanel) return false;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return left <= lastTap.x && lastTap.x <= right && top <= lastTap.y && lastTap.y <= bottom;
}

function noteTap({ clientX, clientY, target }, button) {
  const tap = {
    x: clientX,
    y: clientY,
    meaning: button && meaningOf(button),
    wasInPanel: Boolean(target.closest(".panel")),
  };
  lastTap = tap;
  setTimeout(refresh);
  setTimeout(() => {
    if (lastTap === tap) lastTap = null;
    refresh();
  }, SECOND_TRY_MS);
}

function refresh() {
  const buttons = all(BUTTONS);
  const underFinger = new Set(buttons.filter(isUnderLastTap));
  const fresh = buttons.filter((button) => !isNew.has(button));
  for (const button of fresh) isNew.set(button, true);
  if (fresh.length) setTimeout(() => settle(fresh), DOUBLE_TAP_MS);
  for (const button of buttons) {
    const isHeld = (holds && button.value !== "react") || isNew.get(button);
    // Not `disabled`, which would take the keyboard's focus away at every move.
    if (isHeld || underFinger.has(button)) button.setAttribute("aria-disabled", true);
    else button.removeAttribute("aria-disabled");
    button.toggleAttribute("data-arming", underFinger.has(button));
    if (table.dataset.line === "cut" && !button.disabled) {
      button.disabled = true;
      disabledByUs.add(button);
    }
  }
}

function settle(buttons) {
  for (const button of buttons) isNew.set(button, false);
  refresh();
}

table.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest(BUTTONS);
    const isByFinger = event.detail > 0;
    // Enter in a field also clicks its form's button, but it is no stray tap.
    const isTyped = !isByFinger && document.activeElement.matches("input");
    if (button && !isReady(button) && !isTyped) {
      event.preventDefault();
      event.stopPropagation();
    } else if (isByFinger && event.target.closest("a, button, summary")) {
      noteTap(event, button);
    }
  },
  { capture: true },
);

on("line", () => {
  if (table.dataset.line === "live") {
    for (const button of disabledByUs) button.disabled = false;
    disabledByUs.clear();
  }
  refresh();
});
on("shown redrawn", refresh);
