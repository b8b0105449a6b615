// One tap is one action. A button takes no tap just after another, just after it appears under a
// finger, or while the page is cut off.

import { all, on, table } from "../live/table.js";

const DOUBLE_TAP_MS = 350;
const BUTTONS = "button[name=command], button[data-add]";

const isNew = new WeakMap(all(BUTTONS).map((button) => [button, false]));
const disabledByUs = new Set();
let holds = 0;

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

function refresh() {
  for (const button of all(BUTTONS)) {
    if (!isNew.has(button)) {
      isNew.set(button, true);
      setTimeout(() => {
        isNew.set(button, false);
        refresh();
      }, DOUBLE_TAP_MS);
    }
    // Not `disabled`, which would take the keyboard's focus away at every move.
    if (holds || isNew.get(button)) button.setAttribute("aria-disabled", true);
    else button.removeAttribute("aria-disabled");
    if (table.dataset.line === "cut" && !button.disabled) {
      button.disabled = true;
      disabledByUs.add(button);
    }
  }
}

table.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest(BUTTONS);
    // Enter in a field also clicks its form's button, but it is no stray tap.
    const isTyped = event.detail === 0 && document.activeElement.matches("input");
    if (!button || isReady(button) || isTyped) return;
    event.preventDefault();
    event.stopPropagation();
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
on("shown", refresh);
