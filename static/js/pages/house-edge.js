// Shows the house's edge under a form of house rules, for the rules as they are being chosen.

const RETRY_MS = 3000;

const known = new Map();
let isAsking = false;

// Amounts have no bearing on it, and may be half typed.
function rulesIn(form) {
  const chosen = [...form.querySelectorAll("select, :checked[type=checkbox]")];
  const fields = chosen.map(({ name, value }) => [name.slice(form.dataset.prefix.length), value]);
  return new URLSearchParams(fields).toString();
}

// One question at a time, so that a run of changes costs the server only the first and the last.
async function ask(rules) {
  isAsking = true;
  const root = document.querySelector("[data-root]").dataset.root;
  const words = await fetch(`${root}/edge?${rules}`)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (words) known.set(rules, words);
  else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  isAsking = false;
  showEdge();
}

// Rules that conflict have a reason in place of an edge, and a refused form already gives it.
const isShownAsProblem = (words) =>
  [...document.querySelectorAll(".problem")].some((line) => line.textContent.trim() === words);

export function showEdge() {
  for (const form of document.querySelectorAll("details[open] .house-rules")) {
    if (!form.offsetParent) continue;
    const [line, rules] = [form.querySelector("[data-edge]"), rulesIn(form)];
    const answer = known.get(rules) ?? line.dataset.working;
    const words = isShownAsProblem(answer) ? "" : answer;
    if (line.textContent !== words) line.textContent = words;
    if (!known.has(rules) && !isAsking) ask(rules);
  }
}

document.addEventListener("change", showEdge);
document.addEventListener("toggle", showEdge, { capture: true });
