// The cuts that this browser has sent, and whether a revealed round really used them.

const ROUNDS_KEPT = 100;

const key = `cuts ${document.querySelector("[data-code]")?.dataset.code}`;

export const myCuts = () =>
  JSON.parse((navigator.cookieEnabled && localStorage.getItem(key)) || "{}");

export function remember(round, cut) {
  const latest = Object.entries({ ...myCuts(), [round]: cut }).slice(-ROUNDS_KEPT);
  localStorage.setItem(key, JSON.stringify(Object.fromEntries(latest)));
}

/** Writes the verdict into the revealed round on the page, and returns its element. */
export function checkCut() {
  const line = document.querySelector("[data-cut-check]");
  const mine = line && myCuts()[line.dataset.round];
  if (!mine) return null;
  const wasUsed = mine.cut === line.dataset.cut && mine.commitment === line.dataset.commitment;
  if (!wasUsed && !mine.isOwed) return null;
  const verdict = mine.decks === line.dataset.decks ? "used" : "redecked";
  line.textContent = line.dataset[wasUsed ? verdict : "unused"];
  line.toggleAttribute("data-failed", !wasUsed);
  return line;
}

checkCut();
