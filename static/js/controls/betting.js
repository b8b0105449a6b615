// Building a bet from chips. Whether it is a good one is for the server to say.

import { withCommas } from "../live/amounts.js";
import { dropDrafts, isDraft, keepDraft } from "../live/morph.js";
import { all, on, table } from "../live/table.js";
import { isStill, make } from "../motion/flying.js";
import { sound } from "../motion/sounds.js";
import { clearProblems } from "./commands.js";
import { showToast } from "./toast.js";

const TALLEST = 9;

const byId = (id) => document.getElementById(id);
const dock = table.querySelector(".dock");

// The stack after each tap, for Undo to go back through: its amount, and its chips' colours.
let steps = [];
let isSent = false;
const roundOfGame = (marks = table.dataset) => `${marks.games} ${marks.round}`;
let round = roundOfGame();

function given(name) {
  const stack = byId(`${name}-stack`);
  return { amount: Number(stack.dataset.amount), discs: all("i", stack).map((i) => i.className) };
}

// A chip adds to a bet that is in the circle, but replaces one that is only suggested.
function inTheCircle() {
  const isPlaced = byId("controls").hasAttribute("data-placed");
  return steps.at(-1) ?? (isPlaced ? given("suggested") : { amount: 0, discs: [] });
}

const NEXT_STEP = {
  add: ({ add, disc }) => {
    const { amount, discs } = inTheCircle();
    return { amount: amount + Number(add), discs: [...discs, disc] };
  },
  twice: () => {
    const { amount, discs } = steps.at(-1) ?? given("suggested");
    return { amount: amount * 2, discs: [...discs, ...discs].slice(-TALLEST) };
  },
  "all-in": () => given("all-in"),
};

table.addEventListener("click", (event) => {
  const button = event.target.closest("[data-add], [data-stake]");
  if (!button) return;
  if (button.id === "undo") steps.pop();
  else push(NEXT_STEP[button.dataset.add ? "add" : button.id](button.dataset));
  if (steps.length) fillIn(byId("amount"));
  else dropDrafts(byId("bet"));
  clearProblems();
  sound("chip");
  show();
  if (!isStill()) byId("draft").lastElementChild?.animate({ translate: ["0 -70%", "0 0"] }, 110);
});

function fillIn(field) {
  const { typed, amount } = steps.at(-1);
  field.value = typed ?? withCommas(amount);
  keepDraft(field);
}

function push(step) {
  const most = given("all-in");
  const capped = step.amount < most.amount ? step : most;
  if (capped.amount !== inTheCircle().amount) steps.push(capped);
}

// Only the server can read every way of typing an amount, so chips add only to plain digits.
table.addEventListener("input", ({ target }) => {
  if (target.id !== "amount") return;
  if (steps.at(-1)?.typed !== undefined) steps.pop();
  const digits = target.value.replace(/[,\s]/g, "");
  const amount = /^\d*$/.test(digits) ? Number(digits) : null;
  steps.push({ amount, discs: ["white"], typed: target.value });
  show();
});

// A side bet is part of the bet, so choosing one starts a bet that has yet to be placed.
table.addEventListener("input", ({ target }) => {
  if (!target.hasAttribute("data-side-bet") || steps.length || !byId("amount")) return;
  steps.push(given("suggested"));
  fillIn(byId("amount"));
  show();
});

table.addEventListener("focusin", ({ target }) => target.id === "amount" && target.select());

// Without its suggestion, Deal places the amount even if the two are equal.
table.addEventListener("formdata", ({ target, formData }) => {
  if (target.id !== "bet") return;
  if (steps.length) formData.delete("suggested");
  isSent = true;
});

on("accepted refused", () => {
  isSent = false;
});
// Once a typed bet is placed, the next key is a shortcut, and a phone's keyboard goes away.
on("accepted", (form) => {
  if (form.id === "bet" && document.activeElement.id === "amount") dock.focus();
});
on("dropped", (form) => {
  if (form.id === "bet") steps = [];
});

function show() {
  const step = byId("amount") ? steps.at(-1) : undefined;
  table.toggleAttribute("data-building", Boolean(step));
  if (byId("amount")) showAmount(step);
  if (table.dataset.line === "cut") return;
  for (const button of all("#undo, [data-needs-bet]")) button.disabled = !step;
  for (const button of all("#twice, [data-add]")) button.disabled = step?.amount === null;
}

function showAmount(step) {
  const discs = (step?.discs ?? []).slice(-TALLEST);
  byId("draft").replaceChildren(...discs.map((className) => make({ className })));
  for (const echo of all(".echo")) echo.textContent = byId("amount").value;
  const [{ amount }, sum] = [step ?? given("suggested"), byId("if-won")];
  sum.textContent = withCommas(Number(sum.dataset.owned) + amount);
  sum.parentElement.toggleAttribute("data-unknown", !amount || amount > sum.dataset.owned);
}

// Chips that were not sent belong to their round, and never carry into the next.
on("shown redrawn", () => {
  const field = byId("amount");
  if (roundOfGame() !== round) {
    round = roundOfGame();
    if (steps.length && !isSent && table.dataset.swept === "no") showToast(dock.dataset.unsent);
    steps = [];
    if (field) dropDrafts(field.form);
  }
  // A pause takes the field away for a while, but not the chips.
  if (field && steps.length && !isDraft(field)) fillIn(field);
  show();
});
