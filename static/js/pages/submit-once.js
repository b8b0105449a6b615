// A double tap on a form that leaves the page would send it twice, and make two tables.

const PATIENCE_MS = 3000;

let sentAt = Number.NEGATIVE_INFINITY;

addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

addEventListener("pageshow", () => {
  sentAt = Number.NEGATIVE_INFINITY;
});
