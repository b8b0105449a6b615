// Sends forms over the socket, and shows a refusal beside the form that caused it.

import { send } from "../live/connection.js";
import { all, on, table, tell } from "../live/table.js";
import { sound } from "../motion/sounds.js";
import { pause, waitFor } from "../taps/waits.js";
import { closePanel } from "./panels.js";

export const NEED_THE_SERVER =
  "button:is([name=command], [name=reaction], [data-add], [data-stake])";
// A key that is held down, or bounces, sends one command in this time.
const BETWEEN_COMMANDS_MS = 350;
// After these, what matters is on the felt.
const CLOSE_THE_PANEL = ["rules", "new-game", "last-round", "leave", "react", "hand-over", "claim"];
const DRAW_A_CARD = ["hit", "double", "split", "deal"];

// A reaction does no harm at any time, and must not keep anyone from a move.
const isReaction = (button) => Boolean(button.closest(".reactions"));

const sending = new WeakSet();
let holds = 0;
let phase = table.dataset.phase;

table.addEventListener("submit", async (event) => {
  const [form, button] = [event.target, event.submitter];
  if (event.defaultPrevented) return;
  event.preventDefault();
  const isTyped = document.activeElement.matches("input") && document.activeElement.form === form;
  const sender = isReaction(button) ? button : form;
  if (sending.has(sender) || (holds > 0 && !isReaction(button) && !isTyped)) return;
  const fields = fieldsOf(form, button.value, button.name);
  sending.add(sender);
  showAsSent(button, true);
  const answered = submit(form, fields);
  if (!isReaction(button)) holdCommands(answered);
  const answer = await answered;
  showAsSent(button, false);
  sending.delete(sender);
  const isDone = answer && !answer.refusal && CLOSE_THE_PANEL.includes(fields.command);
  if (isDone) closePanel();
});

// One command at a time: the next would answer a table that its sender has not seen.
async function holdCommands(answered) {
  const over = Promise.allSettled([answered, pause(BETWEEN_COMMANDS_MS)]);
  holds++;
  await waitFor(over, () => all(NEED_THE_SERVER).filter((button) => !isReaction(button)));
  holds--;
}

/** A form's fields, with the one that its button would add. */
export const fieldsOf = (form, value, name = "command") =>
  Object.fromEntries([...new FormData(form), [name, value]]);

// The tap is answered here, before the server has heard of it.
function showAsSent(button, isSent) {
  button.toggleAttribute("data-sent", isSent);
  table.toggleAttribute("data-drawing", isSent && DRAW_A_CARD.includes(button.value));
  if (isSent && ["bet", "bet-target"].includes(button.value)) sound("chip");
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
