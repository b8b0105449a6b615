// The shuffle of docs/fairness.md, done again here so that the server's word is not needed.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const DECK = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

// Plain http has no `crypto.subtle`.
export const hashOf = (text) => bytesToHex(sha256(utf8ToBytes(text)));

export function shuffled(secret, cut, decks) {
  const cards = Array(decks).fill(DECK).flat();
  const stream = words(secret, cut);
  for (let last = cards.length - 1; last > 0; last--) {
    const limit = 2 ** 32 - (2 ** 32 % (last + 1));
    let word = stream.next().value;
    while (word >= limit) word = stream.next().value;
    const chosen = word % (last + 1);
    [cards[last], cards[chosen]] = [cards[chosen], cards[last]];
  }
  return cards;
}

function* words(secret, cut) {
  for (let block = 0; ; block++) {
    for (const hex of hashOf(`${secret}:${cut}:${block}`).match(/.{8}/g)) yield Number(`0x${hex}`);
  }
}
