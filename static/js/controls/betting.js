// Building a bet from chips. Whether it is a good one is for the server to say.

import { dropDrafts, isDraft, keepDraft } from "../live/morph.js";
import { all, on, table } from "../live/table.js";
import { isStill, make } from "../motion/flying.js";
import { sound } from "../motion/sounds.js";
import { clearProblems } from "./commands.js";
import { showToast } from "./toast.js";

const byId = (id) => document.getElementById(id);
const draft = byId("draft");

// The stack after each tap, for Undo to go back through: its amount, and its chips' colours.
let steps = [];
let isSent = false;
let round = table.dataset.round;

function given(name) {
  const stack = byId(`${name}-stack`);
  return { amount: Number(stack.dataset.amount), discs: all("i", stack).map((i) => i.className) };
}

const NEXT_STEP = {
  // A chip adds to a bet that is in the circle, but replaces one that is only suggested.
  add: ({ add, disc }) => {
    const isPlaced = byId("controls").hasAttribute("data-placed");
    const { amount, discs } =
      steps.at(-1) ?? (isPlaced ? given("suggested") : { amount: 0, discs: [] });
    return { amount: amount + Number(add), discs: [...discs, disc] };
  },
  twice: () => {
    const { amount, discs } = steps.at(-1) ?? given("suggested");
    return { amount: amount * 2, discs: [...discs, ...discs] };
  },
  "all-in": () => given("all-in"),
};

table.addEventListener("click", (event) => {
  const button = event.target.closest("[data-add], [data-stake]");
  if (!button) return;
  if (button.id === "undo") steps.pop();
  else push(NEXT_STEP[button.dataset.add ? "add" : button.id](button.dataset));
  const [field, step] = [byId("amount"), steps.at(-1)];
  if (step) {
    field.value = step.typed ?? step.amount.toLocaleString("en");
    keepDraft(field);
  } else dropDrafts(field.form);
  clearProblems();
  sound("chip");
  show();
  if (!isStill()) draft.lastElementChild?.animate({ translate: ["0 -70%", "0 0"] }, 110);
});

function push(step) {
  isSent = false;
  const most = given("all-in");
  const capped = step.amount < most.amount ? step : most;
  if (capped.amount !== steps.at(-1)?.amount) steps.push(capped);
}

// Only the server can read every way of typing an amount, so chips add only to plain digits.
table.addEventListener("input", ({ target }) => {
  if (target.id !== "amount") return;
  isSent = false;
  if (steps.at(-1)?.typed !== undefined) steps.pop();
  const amount = Number(target.value.replace(/[,\s]/g, "")) || 0;
  steps.push({ amount, discs: ["white"], typed: target.value });
  show();
});

table.addEventListener("focusin", ({ target }) => target.id === "amount" && target.select());

// Without its suggestion, Deal places the amount even if the two are equal.
table.addEventListener("formdata", ({ target, formData }) => {
  if (target.id !== "bet") return;
  if (steps.length) formData.delete("suggested");
  isSent = true;
});

function show() {
  const step = steps.at(-1);
  table.toggleAttribute("data-building", Boolean(step));
  if (step || table.dataset.swept === "yes") table.toggleAttribute("data-cleared", true);
  draft.replaceChildren(...(step?.discs ?? []).slice(-9).map((className) => make({ className })));
  if (table.dataset.line === "cut") return;
  for (const button of all("#undo, [data-needs-bet]")) button.disabled = !step;
  for (const button of all("#twice")) button.disabled = step?.amount === 0;
}

// Chips that were not sent belong to their round, and never carry into the next.
on("shown redrawn", () => {
  const field = byId("amount");
  if (table.dataset.round !== round) {
    round = table.dataset.round;
    table.removeAttribute("data-cleared");
    if (steps.length && !isSent) showToast(draft.dataset.unsent);
    if (field) dropDrafts(field.form);
  }
  if (!(field && isDraft(field))) steps = [];
  show();
});
