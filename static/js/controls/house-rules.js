// House rules that have been changed on the form, but not at the table, are marked as that. When
// the form is put away, they are forgotten.

import { dropDrafts, isDraft } from "../live/morph.js";
import { all, on, table } from "../live/table.js";
import { showEdge } from "../pages/house-edge.js";
import "../pages/linked-rules.js";
import { clearProblems } from "./commands.js";

function isChanged(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (field.options) return !field.selectedOptions[0].defaultSelected;
  return field.value !== field.defaultValue;
}

function markChanges() {
  const form = document.getElementById("rules");
  if (!form) return;
  for (const field of all("input, select", form)) {
    field.toggleAttribute("data-changed", isDraft(field) && isChanged(field));
  }
  form.toggleAttribute("data-unsaved", Boolean(form.querySelector("[data-changed]")));
}

function discard(group) {
  if (group.querySelector("[aria-invalid]")) clearProblems();
  for (const form of all("form", group)) dropDrafts(form);
}

table.addEventListener("input", markChanges);
on("shown redrawn", markChanges);
on("shown redrawn", showEdge);

table.addEventListener("click", ({ target }) => {
  if (target.id === "discard-rules") discard(target.closest("details"));
});
// Closing a panel closes its groups too.
table.addEventListener(
  "toggle",
  ({ target }) => target.matches("#hosting details:not([open])") && discard(target),
  { capture: true },
);
