// Checks a finished round against what this browser saw, and shows the findings on the page.

import { myCuts, sightings } from "./notebook.js";
import { hashOf, shuffled } from "./redo.js";

let last = {};

/** Returns the round, the checks that it failed, and whether there is enough to call it a pass. */
export function showAccount() {
  const account = document.querySelector("[data-account]");
  if (!account) return { failed: [] };
  const facts = account.dataset;
  const key = JSON.stringify(facts);
  if (last.key !== key) last = { key, found: findings(facts) };
  showFindings(account, last.found);
  const warnings = [...account.querySelectorAll(".warning:not([hidden])")];
  const failed = warnings.map((line) => line.dataset.finding);
  const isPass = !failed.length && facts.cut && last.found.includes("secret-kept");
  return { round: facts.round, failed, isPass, isDoubtful: last.found.includes("redecked") };
}

export function showFindings(list, found) {
  for (const line of list.querySelectorAll("[data-finding]")) {
    line.hidden = !found.includes(line.dataset.finding);
  }
}

function findings(facts) {
  const [seen, mine] = [sightings.read()[facts.round] ?? {}, myCuts.read()[facts.round]];
  const shoe = { decks: facts.decks, discards: hashOfCards(facts.discards) };
  const { decks = shoe.decks, discards = shoe.discards } = mine?.isOwed ? mine : seen;
  return [
    ofSecret(facts, seen),
    ofCut(facts, mine),
    ofCards(facts, seen.felt ?? []),
    ofDiscards(facts, seen, discards),
    (decks !== shoe.decks || discards !== shoe.discards) && "redecked",
  ];
}

const cardsIn = (codes) => codes.split(" ").filter(Boolean);

const hashOfCards = (codes) => (codes ? hashOf(cardsIn(codes).sort().join(" ")) : "none");

// A lasting shoe's discards must be those that were promised at the cut, and those that this
// browser saw the round before end with. A reshuffle, or one called off, is only a caution.
function ofDiscards({ round, discards, dealt }, seen, promised) {
  if (!seen.played && document.querySelector("[data-code]")) {
    sightings.add(round, { played: hashOfCards(`${discards} ${dealt}`) });
  }
  const expected = [promised, sightings.read()[round - 1]?.played].filter(
    (each) => each && each !== "none",
  );
  return discards && expected.some((each) => each !== hashOfCards(discards)) && "discards-wrong";
}

function ofSecret({ secret, commitment }, { promised, fixed = commitment }) {
  if (hashOf(secret) !== commitment || fixed !== commitment) return "secret-swapped";
  return promised === commitment ? "secret-kept" : "secret-unseen";
}

function ofCut({ cut, cutter, commitment }, mine) {
  if (mine?.cut === cut && mine.commitment === commitment) return "cut-used";
  // The answer to a cut can be lost, but a round that names me as its cutter must have my cut.
  const isInMyName = cut && mine?.cutter === cutter && mine.commitment === commitment;
  return mine?.isOwed || isInMyName ? "cut-swapped" : "cut-by-another";
}

// The server's list must begin the shoe, and hold every card that this page showed.
function ofCards({ secret, cut, decks, dealt, discards }, felt) {
  const shoe = shuffled({ secret, cut, decks: Number(decks), discards: cardsIn(discards) });
  const left = cardsIn(dealt);
  const isInOrder = left.every((card, place) => card === shoe[place]);
  const wasListed = (card) => left.includes(card) && left.splice(left.indexOf(card), 1);
  return isInOrder && felt.every(wasListed) ? "cards-right" : "cards-wrong";
}
