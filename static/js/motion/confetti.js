// Confetti, for a large win and for the podium.

import { at, fly, isStill, make } from "./flying.js";

const COLOURS = ["yellow", "pink", "mint", "blue", "orange", "violet"];

export function throwConfetti({ x, y }, pieces) {
  if (isStill()) return;
  const reach = Math.min(innerWidth, innerHeight) * (0.25 + pieces / 160);
  const paths = Array.from({ length: pieces }, () => {
    const [across, up] = [(Math.random() * 2 - 1) * reach, (0.3 + Math.random()) * reach];
    const top = { x: x + across * 0.7, y: y - up };
    return [{ x, y }, top, { x: x + across, y: top.y + reach * 0.8 }].map(at);
  });
  for (const [index, [start, top, end]] of paths.entries()) {
    const turns = Math.random() * 6 - 3;
    const spun = (place, share) => `${place} rotate(${turns * share}turn)`;
    const keyframes = [
      { transform: spun(start, 0), opacity: 1, easing: "cubic-bezier(.1,.8,.4,1)" },
      { transform: spun(top, 0.5), opacity: 1, offset: 0.3, easing: "ease-in" },
      { transform: spun(end, 1), opacity: 0 },
    ];
    const piece = make({ className: "confetti" }, { colour: COLOURS[index % COLOURS.length] });
    fly(piece, keyframes, { duration: 1100 + pieces * 12 + Math.random() * 600 });
  }
}
