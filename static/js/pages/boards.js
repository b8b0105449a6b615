// Fills in the daily boards as friends play, for as long as the page is showing.

const GAP_MS = 15_000;

// It names the day, so that a page left open past midnight keeps to its own.
let source = document.querySelector("[data-boards-from]")?.dataset.boardsFrom;

async function fillIn() {
  if (!source || document.hidden) return;
  const response = await fetch(source);
  // The table has gone, or I am no longer one of its people.
  if ([403, 404].includes(response.status)) source = null;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const shown of document.querySelectorAll("[data-fills-in]")) {
    const latest = page.getElementById(shown.id);
    if (latest && latest.textContent !== shown.textContent) shown.replaceWith(latest);
  }
}

if (source) {
  const tryToFillIn = () => fillIn().catch(() => {}); // The next try may find a network.
  setInterval(tryToFillIn, GAP_MS);
  document.addEventListener("visibilitychange", tryToFillIn);
}
