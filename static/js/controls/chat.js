// Sending a line, and showing the newest one while the chat is out of sight.

import { submit } from "./commands.js";
import { all, on, table } from "../live/table.js";
import { myName } from "../motion/reactions.js";
import { openPanel } from "./panels.js";
import { showToast } from "./toast.js";

const [panel, form, field, opener] = ["chat", "say", "text", "open-chat"].map((id) =>
  document.getElementById(id),
);
const newestLine = () => table.querySelector("#chat-lines p:last-child");
const isInSight = () => panel.offsetHeight > 0;
let newest = newestLine()?.id;
let isComposing = false;
let sendsWhenComposed = false;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  sendsWhenComposed = false;
  if (isComposing) {
    // Settles the last syllable, which would otherwise come back into the emptied field.
    field.blur();
    field.focus();
  }
  const text = field.value;
  if (!text.trim()) return;
  field.value = "";
  const answer = await submit(form, { command: "say", text });
  if (!answer || answer.refusal) field.value = text + field.value;
});

// Some keyboards spend the Enter on finishing a Hangul syllable. In Chinese or Japanese it picks
// a word, and must not send.
field.addEventListener("keydown", (event) => {
  const isEnter = event.key === "Enter" || event.code === "Enter";
  const lastTyped = field.value.slice(0, field.selectionEnd).at(-1) ?? "";
  sendsWhenComposed = isEnter && isComposing && /\p{Script=Hangul}/u.test(lastTyped);
});
field.addEventListener("compositionstart", () => {
  isComposing = true;
});
field.addEventListener("compositionend", () => {
  isComposing = false;
  if (sendsWhenComposed) setTimeout(() => form.querySelector("button").click());
});

// The side column has nothing to close, so Escape hands the keys back to the game.
field.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !isComposing && !openPanel()) table.querySelector(".dock").focus();
});

on("shown", () => {
  const line = newestLine();
  if (!line || line.id === newest) return;
  newest = line.id;
  if (line.querySelector(".reaction") ? isToldByTheFelt(line) : isInSight()) return;
  showToast(...line.cloneNode(true).childNodes);
  opener.toggleAttribute("data-unread", !isInSight());
});

// A reaction needs words only if it is thrown at me, or if it has no face to rise from.
function isToldByTheFelt(line) {
  const [sender, { at }] = [line.querySelector("b"), line.querySelector(".reaction").dataset];
  if (at) return at !== myName();
  return all("[data-seat]").some((seat) => seat.dataset.name === sender.textContent);
}

on("opened", (opened) => opened === panel && opener.removeAttribute("data-unread"));
