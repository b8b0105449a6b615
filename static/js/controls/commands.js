// Sends forms over the socket, and shows a refusal beside the form that caused it.

import { send } from "../live/connection.js";
import { all, on, table, tell } from "../live/table.js";
import { holdButtons } from "./taps.js";

const sending = new WeakSet();
let phase = table.dataset.phase;

table.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (sending.has(form)) return;
  const fields = { ...Object.fromEntries(new FormData(form)), command: event.submitter.value };
  sending.add(form);
  const answer = await holdButtons(submit(form, fields));
  sending.delete(form);
  if (answer && !answer.refusal) closeAround(form, fields.command);
});

export async function submit(form, fields) {
  const area = form.closest("[data-area]") ?? table.querySelector(".dock");
  clearProblems();
  const answer = await send(fields);
  if (answer?.refusal) showProblem(area, form, answer);
  else if (answer) tell("accepted", form);
  return answer;
}

function showProblem(area, form, { refusal, reason }) {
  area.querySelector(".problem").textContent = refusal;
  table.dataset.reason = reason;
  for (const field of form.elements) {
    if (field.hasAttribute("aria-describedby")) field.setAttribute("aria-invalid", "true");
  }
}

function clearProblems() {
  for (const line of all(".problem")) line.textContent = "";
  for (const field of all("[aria-invalid]")) field.removeAttribute("aria-invalid");
  table.dataset.reason = "";
}

// After these, what matters is on the felt.
function closeAround(form, command) {
  if (!["rules", "new-game", "last-round", "leave", "react"].includes(command)) return;
  form.closest("details")?.removeAttribute("open");
  table.querySelector(":popover-open")?.hidePopover();
}

table.addEventListener("input", clearProblems);

// A refusal is about the phase that it was made in, unless its field is still there to mend.
on("shown", () => {
  if (table.dataset.phase !== phase && !table.querySelector("[aria-invalid]")) clearProblems();
  phase = table.dataset.phase;
});
