// The side bets' fields belong to the bet's form. Their buttons fill them in, and the circles on
// the felt show them.

import { keepDraft } from "../live/morph.js";
import { all, on, table } from "../live/table.js";
import { fieldsOf, submit } from "./commands.js";

table.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-side-stake]")) return;
  const field = target.parentElement.querySelector("input");
  field.value = target.dataset.sideStake;
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

// All in leaves nothing for the side.
table.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-everything]")) return;
  for (const field of all("input[data-side-bet]")) {
    field.value = "";
    keepDraft(field);
  }
  show();
});

function show() {
  for (const amount of all("[data-shows]")) {
    const field = document.getElementById(amount.dataset.shows);
    const typed = field.value.trim();
    if (amount.textContent !== typed) amount.textContent = typed;
    amount.parentElement.toggleAttribute("data-refused", field.hasAttribute("aria-invalid"));
    for (const button of all("button", field.parentElement)) {
      button.setAttribute("aria-pressed", button.dataset.sideStake === typed);
    }
  }
}

table.addEventListener("input", show);
on("shown redrawn refused", show);

// Once the bet is placed, its circles would look placed too, so a change to them is sent at once.
on("closed", (panel) => {
  const isChanged = (field) => field.value !== field.defaultValue;
  const amount = table.querySelector("[data-placed] #amount");
  if (panel.id !== "side-bets" || !amount || isChanged(amount)) return;
  if (all("input", panel).some(isChanged)) submit(amount.form, fieldsOf(amount.form, "bet"));
});
