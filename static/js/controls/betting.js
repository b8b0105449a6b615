// Tapping chips fills in the amount. Whether it is a good bet is for the server to say.

import { table } from "../live/table.js";

// The field starts with the last bet. The first chip replaces that, and later ones add up.
let stacked = 0;

table.addEventListener("click", (event) => {
  const chip = event.target.closest("[data-add]");
  if (!chip) return;
  const field = document.getElementById("amount");
  stacked += Number(chip.dataset.add);
  field.value = stacked.toLocaleString("en");
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

table.addEventListener("input", (event) => {
  if (event.target.id === "amount" && event.isTrusted) stacked = 0;
});

table.addEventListener("focusin", (event) => {
  if (event.target.id === "amount") event.target.select();
});

// Sent or refused, the next chip starts a new stack.
table.addEventListener("submit", (event) => {
  if (event.target.id === "bet") stacked = 0;
});
