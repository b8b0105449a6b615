// The turn clock, counted on the server's time. The device's own may be wrong.

import { on, table } from "./table.js";

export const TICK_MS = 250;

let offset = null;

export function setServerTime(now) {
  offset = now - performance.now() / 1000;
}

/** A clock is urgent for its last third, but for no less than 5 seconds and no more than 10. */
export function readClock(clock) {
  if (!clock || offset === null) return null;
  const seconds = Number(clock.dataset.seconds);
  const untilDeadline = clock.dataset.deadline - offset - performance.now() / 1000;
  const left = Math.min(Math.max(untilDeadline, 0), seconds);
  return { seconds, left, isUrgent: left <= Math.min(Math.max(seconds / 3, 5), 10) };
}

function tick() {
  const clock = table.querySelector("[data-deadline]");
  const time = readClock(clock);
  if (!time) return;
  clock.textContent = Math.ceil(time.left);
  clock.style.setProperty("--left", time.left / time.seconds);
  clock.toggleAttribute("data-urgent", time.isUrgent);
}

setInterval(tick, TICK_MS);
on("shown", tick);
