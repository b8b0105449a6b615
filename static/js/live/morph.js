// Puts new HTML in place without taking anyone's focus, half-typed text or open panel.

import { Idiomorph } from "idiomorph";
import { all, on, table, tell } from "./table.js";

// The parts that have fields to type in.
const WITH_FIELDS = ".controls, #hosting, #side-bet-fields, #quiz-form";

// The fields that have been changed here and not yet sent, by id.
const drafts = new Set();
// Each part as the server last sent it.
const parts = new Map();

const callbacks = {
  beforeNodeMorphed: (node) => !drafts.has(node.id),
  beforeAttributeUpdated: (name) => name !== "open",
};

export function morph(id, html) {
  const element = document.getElementById(id);
  const hasFocus = element.contains(document.activeElement) && element.closest(".dock, .question");
  parts.set(id, html.trim());
  Idiomorph.morph(element, parts.get(id), { callbacks });
  for (const field of drafts) if (!document.getElementById(field)) drafts.delete(field);
  // The button that was pressed is gone: keep the keyboard near the next ones.
  if (hasFocus && document.activeElement === document.body) {
    table.querySelector(".dock").focus({ preventScroll: true });
  }
}

export const isDraft = (field) => drafts.has(field.id);

export function keepDraft(field) {
  if (field.closest(WITH_FIELDS)) drafts.add(field.id);
}

/** Puts a form back to what the server last said. */
export function dropDrafts(form) {
  const dropped = [...form.elements].filter((field) => drafts.delete(field.id));
  if (!dropped.length) return;
  tell("dropped", form);
  form.reset();
  for (const part of new Set(dropped.map((field) => field.closest(WITH_FIELDS)))) {
    if (parts.has(part?.id) && part.isConnected) morph(part.id, parts.get(part.id));
  }
  tell("redrawn");
}

table.addEventListener("input", (event) => keepDraft(event.target));
on("accepted", dropDrafts);

// Typed before this script had loaded.
for (const field of all("#name, #amount")) if (field.value !== field.defaultValue) keepDraft(field);
