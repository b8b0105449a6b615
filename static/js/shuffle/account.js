// Checks a finished round against what this browser saw, and shows the findings on the page.

import { myCuts, sightings } from "./notebook.js";
import { hashOf, shuffled } from "./redo.js";

let last = {};

/** Returns the round, and "warning", "pass", or null if there is too little to go on. */
export function showAccount() {
  const account = document.querySelector("[data-account]");
  if (!account) return {};
  const facts = account.dataset;
  const key = JSON.stringify(facts);
  if (last.key !== key) last = { key, found: findings(facts) };
  for (const line of account.querySelectorAll("[data-finding]")) {
    line.hidden = !last.found.includes(line.dataset.finding);
  }
  if (account.querySelector(".warning:not([hidden])"))
    return { round: facts.round, verdict: "warning" };
  return {
    round: facts.round,
    verdict: facts.cut && last.found.includes("secret-kept") ? "pass" : null,
  };
}

function findings(facts) {
  const [seen, mine] = [sightings.read()[facts.round] ?? {}, myCuts.read()[facts.round]];
  const decksAtCut = (mine?.isOwed ? mine.decks : seen.decks) ?? facts.decks;
  return [
    ofSecret(facts, seen),
    ofCut(facts, mine),
    ofCards(facts, seen.felt ?? []),
    decksAtCut !== facts.decks && "redecked",
  ];
}

function ofSecret({ secret, commitment }, { promised, fixed = commitment }) {
  if (hashOf(secret) !== commitment || fixed !== commitment) return "secret-swapped";
  return promised === commitment ? "secret-kept" : "secret-unseen";
}

function ofCut({ cut, commitment }, mine) {
  if (mine?.cut === cut && mine.commitment === commitment) return "cut-used";
  return mine?.isOwed ? "cut-swapped" : "cut-by-another";
}

// The server's list must begin the shoe, and hold every card that this page showed.
function ofCards({ secret, cut, decks, dealt }, felt) {
  const [shoe, left] = [shuffled(secret, cut, Number(decks)), dealt.split(" ")];
  const isInOrder = left.every((card, place) => card === shoe[place]);
  const wasListed = (card) => left.includes(card) && left.splice(left.indexOf(card), 1);
  return isInOrder && felt.every(wasListed) ? "cards-right" : "cards-wrong";
}
