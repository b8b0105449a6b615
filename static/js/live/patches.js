// Each part comes as a patch on what came before: see web/live/patches.py.

let latest = new Map();

/** Before a socket's first update, and after it. */
export function forgetParts() {
  latest = new Map();
}

function html(key, patch) {
  const template = key.split(" ").pop();
  const [own = "", other = ""] = [latest.get(key), latest.get(template)];
  const base = (own === other ? own : own + other).split(/(?=<| data-)/);
  const whole = patch
    .flatMap((step) => (Array.isArray(step) ? base.slice(...step) : step))
    .join("");
  latest.set(key, whole).set(template, whole);
  return whole;
}

/** A part's key is its element's id, and its template if that has another name. */
export function wholeFrame({ parts = {}, marks = {}, ...rest }) {
  const byId = Object.entries(parts).map(([key, patch]) => [key.split(" ")[0], html(key, patch)]);
  return { ...rest, marks, parts: Object.fromEntries(byId) };
}
