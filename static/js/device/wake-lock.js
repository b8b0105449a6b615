// Keeps the screen awake. WebKit grants that only inside a tap, so every tap asks until it is held.

import { on } from "../live/table.js";

let lock = null;

async function stayAwake() {
  if (document.hidden || (lock && !lock.released)) return;
  const granted = await navigator.wakeLock?.request("screen").catch(() => null);
  if (granted) lock = granted;
}

for (const gesture of ["click", "keyup"]) addEventListener(gesture, stayAwake, { capture: true });
on("line", stayAwake);
