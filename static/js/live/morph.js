// Puts new HTML in place without taking anyone's focus, half-typed text or open panel.

import { Idiomorph } from "idiomorph";
import { all, on, table } from "./table.js";

const drafts = new Map();

const callbacks = {
  beforeNodeMorphed: (node) => !drafts.has(node.id),
  beforeAttributeUpdated: (name) => name !== "open",
};

export function morph(element, html) {
  const area = element.contains(document.activeElement) && element.closest(".dock");
  Idiomorph.morph(element, html.trim(), { callbacks });
  // A field that went away for a round comes back as it was left.
  for (const [id, value] of drafts) {
    const field = document.getElementById(id);
    if (field && field.value !== value) field.value = value;
  }
  // The button that was pressed is gone: keep the keyboard near the next ones.
  if (area && document.activeElement === document.body) area.focus({ preventScroll: true });
}

function keep(field) {
  if (!field.closest(".controls, #hosting")) return;
  drafts.set(field.id, field.value);
  field.dataset.draft = "";
}

table.addEventListener("input", (event) => keep(event.target));

on("accepted", (form) => {
  for (const field of form.elements) {
    drafts.delete(field.id);
    delete field.dataset.draft;
  }
});

// Typed before this script had loaded.
for (const field of all("#name, #amount")) if (field.value !== field.defaultValue) keep(field);
