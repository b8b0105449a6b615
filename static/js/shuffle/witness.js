// Writes down what this page is shown of each round, to hold the server to it afterwards.

import { all, table } from "../live/table.js";
import { sightings } from "./notebook.js";

// A twist's picture, question or payoff can show a card again, or one that was never dealt.
const HELD_CARDS = "[data-dealer] [data-card], [data-seat] [data-hand] [data-card]";

export function witness() {
  const { round, commitment, decks, discards, byHost, cut, dealt } =
    document.getElementById("commitment").dataset;
  const [isCut, isDealt] = [cut !== undefined, dealt !== undefined];
  const seen = sightings.read()[round] ?? {};
  // Until a guest has cut or the round is dealt, a change of cutter can bring another secret.
  const isCutByGuest = isCut && byHost === undefined;
  sightings.add(round, {
    promised: isDealt ? seen.promised : commitment,
    fixed: seen.fixed ?? (isCutByGuest || isDealt ? commitment : undefined),
    decks: seen.decks ?? (isCutByGuest ? decks : undefined),
    discards: seen.discards ?? (isCutByGuest ? discards : undefined),
  });
  noteCards();
}

// A card can go out of sight with a player who leaves, or change hands in a twist. So the note has
// each card as often as it was ever on the felt at once.
function noteCards() {
  const before = sightings.read()[table.dataset.round]?.felt ?? [];
  const unmatched = [...before];
  const isNoted = (card) =>
    unmatched.includes(card) && unmatched.splice(unmatched.indexOf(card), 1);
  const fresh = all(HELD_CARDS)
    .map((card) => card.dataset.card)
    .filter((card) => card !== "back" && !isNoted(card));
  if (fresh.length) sightings.add(table.dataset.round, { felt: [...before, ...fresh] });
}
