// Fetches a hint when it is asked for and the coach's word after my move, and takes either away
// when it no longer applies.

import { on, table, tell } from "../live/table.js";

const PATIENCE_MS = 6000;

const card = document.getElementById("hint");
const asker = () => document.getElementById("ask-hint");
let coached = table.dataset.coached;

function isCurrent({ decision, coached }) {
  if (coached) return coached === table.dataset.coached;
  return asker() && decision === table.querySelector(".dock [name=decision]")?.value;
}

/** Resolves to the card's HTML, or to null if the request fails or takes too long. */
function ask(page) {
  const request = new AbortController();
  setTimeout(() => request.abort(), PATIENCE_MS);
  return fetch(`${table.dataset.root}/t/${table.dataset.code}/${page}`, { signal: request.signal })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
}

/** Returns whether there was anything to show. */
function show(html) {
  if (!html) return false;
  card.innerHTML = html;
  const about = card.firstElementChild.dataset;
  card.hidden = Boolean(about.decision || about.coached) && !isCurrent(about);
  return !card.hidden;
}

async function askForHint() {
  asker().toggleAttribute("data-sent", true);
  const html = (await ask("hint")) ?? document.getElementById("no-hint").innerHTML;
  if (show(html)) card.firstElementChild.focus();
  asker()?.removeAttribute("data-sent");
}

// The coach takes no focus, since the next move may be under way.
async function hearCoach() {
  if (show(await ask("coach"))) tell("said", card.querySelector("strong").textContent);
}

function close() {
  if (card.contains(document.activeElement)) asker()?.focus();
  card.hidden = true;
}

table.addEventListener("click", ({ target }) => {
  const showsHint = !card.hidden && card.firstElementChild.dataset.decision;
  if (target.closest("#ask-hint") && !showsHint) askForHint();
  else if (target.closest("#close-hint") || !target.closest("#hint")) close();
});
addEventListener("keydown", (event) => event.key === "Escape" && close());

on("shown", () => {
  if (!card.hidden && !isCurrent(card.firstElementChild.dataset)) close();
  if (table.dataset.coached && table.dataset.coached !== coached) hearCoach();
  coached = table.dataset.coached;
});
