// Things that fly over the felt, and are gone when they land.

const MOST_IN_THE_AIR = 160;

const effects = document.getElementById("effects");

export const isStill = () =>
  document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A `transform` that puts a flying thing at this point of the screen. */
export function at({ x, y }) {
  const origin = effects.getBoundingClientRect();
  return `translate(${x - origin.x}px, ${y - origin.y}px)`;
}

/** Keyframes for `transform`. A TV's browser has no `scale` property to animate. */
export const scales = (...sizes) => sizes.map((size) => `scale(${size})`);

export function fly(element, keyframes, timing) {
  if (effects.childElementCount >= MOST_IN_THE_AIR) return;
  effects.append(element);
  element.animate(keyframes, { fill: "both", ...timing }).onfinish = () => element.remove();
}

export const make = (properties, data = {}) => {
  const element = Object.assign(document.createElement("i"), properties);
  Object.assign(element.dataset, data);
  return element;
};
