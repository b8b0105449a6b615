// The 52 faces, as pictures inside the stylesheet, so that none is ever waited for. A card is 240
// by 336, and measured from its centre. Each has a full face, and a small one for a friend's seat.

import { font, outline } from "./lettering.js";

export const RED = "#c8283c";
const BLACK = "#1b2233";

// Each in a square of 100.
export const SUITS = {
  S: "M50 2C38 22 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 11-5 19-12 26h32c-7-7-11-15-12-26 4 6 11 10 19 10 11 0 21-8 21-21C94 38 62 22 50 2z",
  H: "M50 96C38 76 4 58 4 31 4 16 15 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c13 0 24 10 24 25 0 27-34 45-46 65z",
  D: "M50 1q17 27 39 49-22 22-39 49Q33 72 11 50 33 28 50 1z",
  C: "M34 98c7-7 11-16 12-30A22 22 0 1 1 31 39a23 23 0 1 1 38 0 22 22 0 1 1-15 29c1 14 5 23 12 30z",
};

const SIDE = 41;
const columns = (...rows) => rows.flatMap((y) => [-SIDE, SIDE].map((x) => [x, y]));
const middle = (...rows) => rows.map((y) => [0, y]);
const PIPS = {
  2: middle(-100, 100),
  3: middle(-100, 0, 100),
  4: columns(-100, 100),
  5: [...columns(-100, 100), ...middle(0)],
  6: columns(-100, 0, 100),
  7: [...columns(-100, 0, 100), ...middle(-50)],
  8: [...columns(-100, 0, 100), ...middle(-50, 50)],
  9: [...columns(-105, -35, 35, 105), ...middle(0)],
  T: [...columns(-105, -35, 35, 105), ...middle(-70, 70)],
};
const RANKS = [..."A23456789TJQK"];

export function cardArt() {
  const outfit = font("outfit", 700);
  const rules = RANKS.flatMap((rank) => {
    const letter = rankShape(outfit, rank);
    return Object.keys(SUITS).map((suit) => {
      const [full, small] = [fullFace(rank), smallFace()].map((face) => asUrl(letter, suit, face));
      return `[data-card="${rank}${suit}"]{--full-face:${full};--small-face:${small}}`;
    });
  });
  return { "art/faces.css": rules.join("\n"), "art/back.svg": back() };
}

// One unit high and centred. A wide rank is squeezed, so that it shows beside the next card.
function rankShape(outfit, rank) {
  const { d, x1, x2 } = outline(outfit, rank === "T" ? "10" : rank, 142, -0.03);
  const squeeze = (Math.min(1, 104 / (x2 - x1)) / 100).toFixed(4);
  const transform = `scale(${squeeze} .01)translate(${Math.round(-(x1 + x2) / 2)} 50)`;
  return `<path id='rank' transform='${transform}' d='${d}'/>`;
}

// A negative size turns a shape upside down.
const place = (shape, x, y, size) =>
  `<use href='#${shape}' transform='translate(${x} ${y})scale(${size})'/>`;

function fullFace(rank) {
  const corners = [1, -1].flatMap((way) => [
    place("rank", -89 * way, -131 * way, 44 * way),
    place("pip", -92 * way, -83 * way, 34 * way),
  ]);
  const pips = (PIPS[rank] ?? []).map(([x, y]) => place("pip", x, y, y > 0 ? -54 : 54));
  return [...corners, ...pips, rank === "A" ? place("pip", 0, 0, 124) : ""].join("");
}

const smallFace = () => place("rank", -42, -88, 112) + place("pip", -42, 38, 108);

function asUrl(letter, suit, face) {
  const pip = `<path id='pip' transform='scale(.01)translate(-50-50)' d='${SUITS[suit]}'/>`;
  const colour = "HD".includes(suit) ? RED : BLACK;
  const root = `xmlns='http://www.w3.org/2000/svg' viewBox='-120 -168 240 336' fill='${colour}'`;
  const svg = `<svg ${root}><defs>${letter}${pip}</defs>${face}</svg>`;
  return `url("data:image/svg+xml,${svg.replaceAll("#", "%23")}")`;
}

function back() {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -168 240 336">
<pattern id="weave" width="20" height="20" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<path d="M0 1h20M1 0v20" stroke="#efc15a" stroke-opacity=".3" stroke-width="1.6"/></pattern>
<rect x="-108" y="-156" width="216" height="312" rx="12" fill="#8e1c30"/>
<rect x="-96" y="-144" width="192" height="288" rx="7" fill="url(#weave)" stroke="#efc15a" stroke-width="3"/>
<circle r="48" fill="#6d1223" stroke="#efc15a" stroke-width="3"/>
<path transform="scale(.54)translate(-50-52)" fill="#efc15a" d="${SUITS.S}"/></svg>`;
}
