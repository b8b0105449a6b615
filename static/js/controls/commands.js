// Sends forms over the socket, and shows a refusal beside the form that caused it.

import { send } from "../live/connection.js";
import { all, on, table, tell } from "../live/table.js";
import { sound } from "../motion/sounds.js";
import { closePanel } from "./panels.js";
import { holdButtons } from "./taps.js";

// After these, what matters is on the felt.
const CLOSE_THE_PANEL = ["rules", "new-game", "last-round", "leave", "react", "hand-over", "claim"];
const DRAW_A_CARD = ["hit", "double", "split", "deal"];

const sending = new WeakSet();
let phase = table.dataset.phase;

table.addEventListener("submit", async (event) => {
  const [form, button] = [event.target, event.submitter];
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (sending.has(form)) return;
  const fields = fieldsOf(form, button.value);
  sending.add(form);
  showAsSent(button, true);
  const answered = submit(form, fields);
  // A reaction does no harm twice, and must not keep anyone from a move.
  const answer = await (fields.command === "react" ? answered : holdButtons(answered));
  showAsSent(button, false);
  sending.delete(form);
  const isDone = answer && !answer.refusal && CLOSE_THE_PANEL.includes(fields.command);
  if (isDone) closePanel();
});

export const fieldsOf = (form, command) => ({ ...Object.fromEntries(new FormData(form)), command });

// The tap is answered here, before the server has heard of it.
function showAsSent(button, isSent) {
  button.toggleAttribute("data-sent", isSent);
  table.toggleAttribute("data-drawing", isSent && DRAW_A_CARD.includes(button.value));
  if (isSent && button.value === "bet") sound("chip");
}

export async function submit(form, fields) {
  const area = form.closest("[data-area]") ?? table.querySelector(".dock");
  clearProblems();
  tell("sending", fields);
  const answer = await send(fields);
  if (answer?.refusal) showProblem(area, form, answer);
  tell(answer && !answer.refusal ? "accepted" : "refused", form);
  return answer;
}

// The server names the fields at fault where a form has several.
function showProblem(area, form, { refusal, reason, fields }) {
  area.querySelector(".problem").textContent = refusal;
  table.dataset.reason = reason;
  for (const field of form.elements) {
    const isAtFault = fields?.includes(field.name) ?? field.hasAttribute("aria-describedby");
    if (isAtFault) field.setAttribute("aria-invalid", "true");
  }
  form.querySelector("[aria-invalid]")?.scrollIntoView({ block: "center" });
}

export function clearProblems() {
  for (const line of all(".problem")) line.textContent = "";
  for (const field of all("[aria-invalid]")) field.removeAttribute("aria-invalid");
  table.dataset.reason = "";
}

table.addEventListener("input", clearProblems);
on("closed", (panel) => panel.querySelector(".problem:not(:empty)") && clearProblems());

// A refusal is about the phase that it was made in, unless its field is still there to mend.
on("shown", () => {
  if (table.dataset.phase !== phase && !table.querySelector("[aria-invalid]")) clearProblems();
  phase = table.dataset.phase;
});
