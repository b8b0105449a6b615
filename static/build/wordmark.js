// "Blackjack" in Fraunces, with a spade for the dot of its j.

import { SUITS } from "./cards.js";
import { font, outline } from "./lettering.js";

const SIZE = 400;

export function wordmark() {
  const fraunces = font("fraunces", 800);
  const word = outline(fraunces, "Blackjack", SIZE, -0.015);
  const stem = outline(fraunces, "Blackj", SIZE, -0.015).x2 - 0.115 * SIZE;
  const [left, top] = [word.x1, -0.86 * SIZE].map(Math.round);
  const view = `${left} ${top} ${Math.ceil(word.x2 - left)} ${Math.ceil(word.y2 - top)}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}">
<linearGradient id="gold" gradientUnits="userSpaceOnUse" x2="0" y1="${top}" y2="40">
<stop stop-color="#fff0bd"/><stop offset="1" stop-color="#e3b04b"/></linearGradient>
<clipPath id="dotless"><path clip-rule="evenodd" d="M0-400h2200v600H0zM${stem - 56}-400h116v200h-116z"/></clipPath>
<path fill="url(#gold)" clip-path="url(#dotless)" d="${word.d}"/>
<path fill="#fdfaf2" transform="translate(${stem - 64} ${top})scale(1.3)" d="${SUITS.S}"/></svg>`;
  return { "art/wordmark.svg": svg };
}
