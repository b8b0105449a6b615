// One tap is one action. A button takes no tap just after another, just after it appears, or while
// the page is cut off. One that a finger may reach by mistake waits longer: see stray-taps.js.

import { all, on, table } from "../live/table.js";
import { noteButtons, noteTap, strayRisks } from "./stray-taps.js";

const DOUBLE_TAP_MS = 350;
const BUTTONS = "button[name=command], button[data-add], button[data-stake]";

const isNew = new WeakMap(all(BUTTONS).map((button) => [button, false]));
const disabledByUs = new Set();
let holds = 0;

const isHeld = (button) => (holds > 0 && button.value !== "react") || isNew.get(button);

/** For a key, which cannot land on the wrong button as a finger can. */
export const isReady = (button) => !button.disabled && !isHeld(button);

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

function refresh() {
  const buttons = all(BUTTONS);
  const risky = strayRisks(buttons, refresh);
  const fresh = buttons.filter((button) => !isNew.has(button));
  for (const button of fresh) isNew.set(button, true);
  if (fresh.length) setTimeout(() => settle(fresh), DOUBLE_TAP_MS);
  for (const button of buttons) {
    // Not `disabled`, which would take the keyboard's focus away at every move.
    if (isHeld(button) || risky.has(button)) button.setAttribute("aria-disabled", true);
    else button.removeAttribute("aria-disabled");
    button.toggleAttribute("data-arming", risky.has(button));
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
    const isRefused = isByFinger ? button?.hasAttribute("aria-disabled") : button && isHeld(button);
    if (isRefused && !isTyped) {
      event.preventDefault();
      event.stopPropagation();
    } else if (isByFinger && event.target.closest("a, button, summary")) {
      noteTap(event, button, refresh);
      setTimeout(refresh);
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
on("showing", () => noteButtons(all(BUTTONS)));
on("shown redrawn", refresh);
