// A form whose effect is out of sight has a `data-saved` line, which says whether it is saved.

import { isDraft } from "../live/morph.js";
import { all, on, table } from "../live/table.js";

let savedForm = null;

function show(form) {
  savedForm = form?.id;
  draw();
}

function wordsFor(form, { saved, unsaved }) {
  if ([...form.elements].some(isDraft)) return unsaved;
  return form.id === savedForm ? saved : "";
}

function draw() {
  for (const line of all("[data-saved]")) {
    const words = wordsFor(line.closest("form"), line.dataset);
    if (line.textContent !== words) line.textContent = words;
  }
}

on("accepted", show);
on("sending closed", () => show(null));
on("shown redrawn", draw);
table.addEventListener("input", () => show(null));
