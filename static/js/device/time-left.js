// For whoever still has to answer: tells a screen reader how long they have, and warns them before
// that runs out.

import { readClock, TICK_MS } from "../live/clock.js";
import { on, table, tell } from "../live/table.js";
import { sound, vibrate } from "../motion/sounds.js";

// An alert is read at once, and not after the cards of a full table.
const alarm = document.getElementById("time-left");
let toldFor = null;
let warnedFor = null;

function check() {
  const clock = table.querySelector("[data-my-clock]");
  const time = readClock(clock);
  // Each card of a turn starts the same clock again, which is no news.
  const turn = time && [table.dataset.round, table.dataset.phase, time.seconds].join();
  const inWords = (name) => alarm.dataset[name].replace("#", Math.ceil(time.left));
  if (time && !time.isUrgent && turn !== toldFor) tell("said", inWords("told"));
  toldFor = turn;

  const deadline = time?.isUrgent ? clock.dataset.deadline : null;
  if (deadline === warnedFor) return;
  warnedFor = deadline;
  alarm.textContent = deadline ? inWords("warned") : "";
  if (!deadline) return;
  sound("hurry");
  vibrate([80, 80, 80]);
}

setInterval(check, TICK_MS);
on("shown", check);
