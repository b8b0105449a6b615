// Each part comes as a patch on what came before: see web/live/patches.py.

import { inflateSync, strFromU8, strToU8 } from "fflate";

let latest = new Map();

/** Before a socket's first update, and after it. */
export function forgetParts() {
  latest = new Map();
}

function html(id, patch) {
  const bytes = inflateSync(strToU8(atob(patch), true), { dictionary: latest.get(id) });
  latest.set(id, bytes);
  return strFromU8(bytes);
}

export function wholeFrame({ parts = {}, marks = {}, ...rest }) {
  const byId = Object.entries(parts).map(([id, patch]) => [id, html(id, patch)]);
  return { ...rest, marks, parts: Object.fromEntries(byId) };
}
