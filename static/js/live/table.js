// The table element, and the events by which the other modules hear of each other.

export const table = document.querySelector("[data-table]");

export const all = (selector, within = table) => [...within.querySelectorAll(selector)];

export const isStill = () =>
  document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** "shown" follows each frame, "line" a change of connection, "accepted" a form's success. */
export function tell(name, detail) {
  table.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));
}

export function on(name, listener) {
  table.addEventListener(`table:${name}`, (event) => listener(event.detail));
}

export const next = (name) =>
  new Promise((resolve) => table.addEventListener(`table:${name}`, resolve, { once: true }));
