// Each part comes as a patch on what came before: see web/live/patches.py.

import { inflateSync, strFromU8, strToU8 } from "fflate";

let latest = new Map();

/** Before a socket's first update, and after it. */
export function forgetParts() {
  latest = new Map();
}

function html(key, patch) {
  const template = key.split(" ").pop();
  const dictionary = strToU8((latest.get(template) ?? "") + (latest.get(key) ?? ""));
  const whole = strFromU8(inflateSync(strToU8(atob(patch), true), { dictionary }));
  latest.set(key, whole).set(template, whole);
  return whole;
}

/** A part's key is its element's id, and its template if that has another name. */
export function wholeFrame({ parts = {}, marks = {}, ...rest }) {
  const byId = Object.entries(parts).map(([key, patch]) => [key.split(" ")[0], html(key, patch)]);
  return { ...rest, marks, parts: Object.fromEntries(byId) };
}
