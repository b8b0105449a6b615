// House rules that have been changed on the form, but not at the table, are marked as that until
// they are sent or discarded.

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

table.addEventListener("input", markChanges);
on("shown redrawn", markChanges);
on("shown redrawn", showEdge);

table.addEventListener("click", ({ target }) => {
  if (target.id !== "discard-rules") return;
  clearProblems();
  dropDrafts(target.form);
});
