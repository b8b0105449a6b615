// Acts on a frame's cues, which the server makes from the engine's events. The felt is already
// right by then: all motion is decoration on top of it, so none can delay a move or outlast one.

import { dealCards, findCards, liftHand } from "./dealing.js";
import { showUpLies } from "./lies.js";
import { payOut, raiseStake } from "./payouts.js";
import { showReaction } from "./reactions.js";
import { showSideWins } from "./side-wins.js";

/** Returns the cards that are new, and how long they take to land. */
export function perform(cues, isHurried) {
  const named = (...kinds) =>
    cues
      .filter(([kind]) => kinds.includes(kind))
      .map(([kind, id, value, by]) => ({ kind, place: document.getElementById(id), value, by }));
  const dealt = findCards(named("card", "turn", "pass"));
  const cards = dealt.map(({ card }) => card);
  if (isHurried) return { cards, duration: 0 };
  for (const { place } of named("stake")) raiseStake(place);
  for (const { place, value, by } of named("react", "throw")) showReaction(place, value, by);
  for (const { place } of named("show")) liftHand(place);
  payOut(named("pay"), named("give"));
  showUpLies(named("lie"));
  const duration = dealCards(dealt);
  showSideWins(named("side"), duration);
  return { cards, duration };
}
