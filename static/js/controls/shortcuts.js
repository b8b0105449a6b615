// A key presses the button that names it.

import { table } from "../live/table.js";
import { wants } from "../device/preferences.js";

addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("input, select, textarea, .panel[data-open]");
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (isTyping || isChord || event.repeat || !wants("shortcuts")) return;
  table.querySelector(`[aria-keyshortcuts="${letterOf(event)}"]`)?.click();
});

// A digit, or on a Latin layout the letter typed. On any other, the letter of the key in that place.
function letterOf({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return /^[ -~]$/.test(key) ? "" : (/^Key([A-Z])$/.exec(code)?.[1] ?? "");
}
