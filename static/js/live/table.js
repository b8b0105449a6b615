// The table element, and the events by which the other modules hear of each other.

export const table = document.querySelector("[data-table]");

export const all = (selector, within = table) => [...within.querySelectorAll(selector)];

/**
 * "showing", with its marks, and "shown" come before and after each frame, and "dropped" and
 * "redrawn" before and after a form is put back.
 * "dealt" comes when the last card of a deal has landed.
 * "line" is a change of connection. "sending" has a form's fields, and "accepted" or "refused"
 * its element. "opened" and "closed" have a panel, and "said" has words for a screen reader.
 * "dismissed" comes when Back or Escape closes whatever is open, and "moved-on" when the felt
 * has gone on to another scene: the bets, the cards, a finale or the podium.
 */
export function tell(name, detail) {
  table.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));
}

export function on(names, listener) {
  for (const name of names.split(" ")) {
    table.addEventListener(`table:${name}`, (event) => listener(event.detail));
  }
}

export const next = (name) =>
  new Promise((resolve) => table.addEventListener(`table:${name}`, resolve, { once: true }));
