// The turn clock, counted on the server's time. The device's own may be wrong.

import { on, table } from "./table.js";

const URGENT_SECONDS = 5;

let offset = null;

export function setServerTime(now) {
  offset = now - performance.now() / 1000;
}

function tick() {
  const clock = table.querySelector("[data-deadline]");
  if (!clock || offset === null) return;
  const seconds = Number(clock.dataset.seconds);
  const untilDeadline = clock.dataset.deadline - offset - performance.now() / 1000;
  const left = Math.min(Math.max(untilDeadline, 0), seconds);
  clock.textContent = Math.ceil(left);
  clock.style.setProperty("--left", left / seconds);
  clock.toggleAttribute("data-urgent", left <= URGENT_SECONDS);
}

setInterval(tick, 250);
on("shown", tick);
