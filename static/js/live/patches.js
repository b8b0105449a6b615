// Each part comes as a patch on what came before: see web/live/patches.py.

import { inflateSync, strFromU8, strToU8 } from "fflate";

// Left to itself, fflate takes 128 KB for each part, which stalls a slow phone at a deal.
const out = new Uint8Array(16_384);
let latest = new Map();

/** Before a socket's first update, and after it. */
export function forgetParts() {
  latest = new Map();
}

function html(id, patch) {
  const [packed, dictionary] = [strToU8(atob(patch), true), latest.get(id)];
  let bytes = inflateSync(packed, { dictionary, out }).slice();
  if (bytes.length === out.length) bytes = inflateSync(packed, { dictionary }); // It was cut short.
  latest.set(id, bytes);
  return strFromU8(bytes);
}

export function wholeFrame({ parts = {}, marks = {}, ...rest }) {
  const byId = Object.entries(parts).map(([id, patch]) => [id, html(id, patch)]);
  return { ...rest, marks, parts: Object.fromEntries(byId) };
}
