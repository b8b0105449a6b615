// A form whose effect is out of sight has a `data-saved` line, which says that it was saved.

import { all, on, table } from "../live/table.js";

let savedForm = null;

function show(form) {
  savedForm = form?.id;
  draw();
}

function draw() {
  for (const line of all("[data-saved]")) {
    const words = line.closest("form").id === savedForm ? line.dataset.saved : "";
    if (line.textContent !== words) line.textContent = words;
  }
}

on("accepted", show);
on("sending closed", () => show(null));
on("shown redrawn", draw);
table.addEventListener("input", () => show(null));
