// The shuffle of docs/fairness.md, done again here so that the server's word is not needed.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const DECK = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

// Plain http has no `crypto.subtle`.
export const hashOf = (text) => bytesToHex(sha256(utf8ToBytes(text)));

export function shuffled({ secret, cut, decks, discards }) {
  const out = [...discards];
  const isDiscard = (card) => out.includes(card) && out.splice(out.indexOf(card), 1);
  const [left, played] = [[], []];
  for (const card of Array(decks).fill(DECK).flat()) (isDiscard(card) ? played : left).push(card);
  const cards = [...left, ...played];
  const places = shuffledPlaces(cards.length, words(secret, cut));
  const isLeft = (place) => place < left.length;
  return [...places.filter(isLeft), ...places.filter((place) => !isLeft(place))].map(
    (place) => cards[place],
  );
}

function shuffledPlaces(count, stream) {
  const places = [...Array(count).keys()];
  for (let last = count - 1; last > 0; last--) {
    const limit = 2 ** 32 - (2 ** 32 % (last + 1));
    let word = stream.next().value;
    while (word >= limit) word = stream.next().value;
    const chosen = word % (last + 1);
    [places[last], places[chosen]] = [places[chosen], places[last]];
  }
  return places;
}

function* words(secret, cut) {
  for (let block = 0; ; block++) {
    for (const hex of hashOf(`${secret}:${cut}:${block}`).match(/.{8}/g)) yield Number(`0x${hex}`);
  }
}
