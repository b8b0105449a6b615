// Writes down what this page is shown of each round, to hold the server to it afterwards.

import { all, table } from "../live/table.js";
import { sightings } from "./notebook.js";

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
  // A round's cards stay on the felt after its end, but a seat's go with a player who leaves.
  const felt = all('.felt [data-card]:not([data-card="back"])').map((card) => card.dataset.card);
  const before = sightings.read()[table.dataset.round]?.felt ?? [];
  if (felt.length > before.length) sightings.add(table.dataset.round, { felt });
}
