// Counts down to the new hands, for a result that is left open, and then offers them.

const MINUTE_MS = 60_000;

const line = document.querySelector("[data-seconds-left]");
const dueAt = Date.now() + 1000 * line?.dataset.secondsLeft;

function countDown() {
  const minutes = Math.ceil((dueAt - Date.now()) / MINUTE_MS);
  line.querySelector("[data-hours]").textContent = Math.floor(minutes / 60);
  line.querySelector("[data-minutes]").textContent = minutes % 60;
  line.hidden = minutes <= 0;
  document.getElementById("play-today").hidden = minutes > 0;
}

if (line) {
  setInterval(countDown, MINUTE_MS / 6);
  document.addEventListener("visibilitychange", countDown);
}
