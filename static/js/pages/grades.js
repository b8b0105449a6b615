// A recap is sent without waiting long for its grades, and fetches them when they are ready.

import { showLocalDates } from "./local-dates.js";

const FIRST_GAP_MS = 500;
const LONGEST_GAP_MS = 30_000;

async function fetchGrades(gap) {
  const html = await fetch(location.href)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  if (!main || main.querySelector("[data-grading]")) {
    if (gap < LONGEST_GAP_MS) setTimeout(fetchGrades, gap, gap * 1.25);
    return;
  }
  document.querySelector("main").replaceWith(main);
  showLocalDates();
}

if (document.querySelector("[data-grading]")) fetchGrades(FIRST_GAP_MS);
