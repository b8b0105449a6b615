// Fetches the coach's advice, and takes it away when it no longer applies.

import { on, table } from "../live/table.js";

const hint = document.getElementById("hint");

const isCurrent = () =>
  table.querySelector("#ask-hint") &&
  table.querySelector(".dock [name=decision]")?.value === hint.firstElementChild?.dataset.decision;

table.addEventListener("click", async (event) => {
  if (!event.target.closest("#ask-hint")) return;
  const response = await fetch(`/t/${table.dataset.code}/hint`).catch(() => null);
  if (!response?.ok) return;
  hint.innerHTML = await response.text();
  if (!isCurrent() && hint.firstElementChild.dataset.decision) return;
  hint.showPopover();
  hint.firstElementChild.focus();
});

on("shown", () => {
  if (hint.matches(":popover-open") && !isCurrent()) hint.hidePopover();
});
