// Fetches the coach's advice, and takes it away when it no longer applies.

import { on, table } from "../live/table.js";

const hint = document.getElementById("hint");
const asker = () => document.getElementById("ask-hint");

const isCurrent = () =>
  asker() &&
  table.querySelector(".dock [name=decision]")?.value === hint.firstElementChild?.dataset.decision;

async function open() {
  asker().toggleAttribute("data-sent", true);
  const response = await fetch(`${table.dataset.root}/t/${table.dataset.code}/hint`).catch(
    () => null,
  );
  const html = response?.ok && (await response.text().catch(() => null));
  asker()?.removeAttribute("data-sent");
  if (!html) return;
  hint.innerHTML = html;
  if (!isCurrent() && hint.firstElementChild.dataset.decision) return;
  hint.hidden = false;
  hint.firstElementChild.focus();
}

function close() {
  if (hint.contains(document.activeElement)) asker()?.focus();
  hint.hidden = true;
}

table.addEventListener("click", ({ target }) => {
  if (target.closest("#ask-hint") && hint.hidden) open();
  else if (target.closest("#close-hint") || !target.closest("#hint")) close();
});
addEventListener("keydown", (event) => event.key === "Escape" && close());
on("shown", () => isCurrent() || close());
