// A recap is sent without waiting long for its grades, and fetches them when they are ready.

import { showLocalDates } from "./local-dates.js";

const GAP_MS = 1000;

async function fetchGrades() {
  const html = await fetch(location.href)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  if (!main) return;
  if (main.querySelector("[data-grading]")) return setTimeout(fetchGrades, GAP_MS);
  document.querySelector("main").replaceWith(main);
  showLocalDates();
}

if (document.querySelector("[data-grading]")) fetchGrades();
