// Sends a move without leaving the page.

import { play } from "../live/playback.js";
import { all, next, table, tell } from "../live/table.js";
import { pause, waitFor } from "../taps/waits.js";

const PATIENCE_MS = 10_000;
// A key that bounces sends one command in this time.
const BETWEEN_COMMANDS_MS = 350;
const DRAW_A_CARD = ["hit", "double", "split", "next"];

let isSending = false;

table.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  const sent = send(event.target, event.submitter);
  const over = Promise.allSettled([sent, pause(BETWEEN_COMMANDS_MS)]);
  await waitFor(over, () => all("button[name=command]"));
  isSending = false;
  await sent; // A fault in showing the answer must not pass unseen.
});

async function send(form, button) {
  const fields = [...new FormData(form), [button.name, button.value]];
  showAsSent(button, true);
  tell("sending", Object.fromEntries(fields));
  const { frames, goTo, refusal = "" } = await post(fields);
  document.getElementById("dock-problem").textContent = refusal;
  if (goTo) return leaveFor(goTo);
  const shown = frames && next("shown");
  if (frames) play(frames);
  showAsSent(button, false);
  await shown;
}

async function post(fields) {
  const request = new AbortController();
  setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const response = await fetch(location.pathname, {
      method: "POST",
      headers: { Accept: "application/json" },
      body: new URLSearchParams(fields),
      signal: request.signal,
    });
    return await response.json();
  } catch {
    return { refusal: document.getElementById("no-answer").content.textContent };
  }
}

// The buttons wait until the page has gone, or has failed to.
function leaveFor(goTo) {
  location.replace(goTo);
  return pause(PATIENCE_MS);
}

// The tap is answered here, before the server has heard of it.
function showAsSent(button, isSent) {
  button.toggleAttribute("data-sent", isSent);
  table.toggleAttribute("data-drawing", isSent && DRAW_A_CARD.includes(button.value));
}
