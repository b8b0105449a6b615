// Opens and closes the panels. Their links would do that alone, but would fill the Back button's
// history, and leave the keyboard behind. All panels share one entry there, so Back closes one.
// A friend's close-up shares it too. That is their seat with the focus: see felt/close-up.css.

import { all, on, table, tell } from "../live/table.js";
import { FRIENDS_SEATS } from "../taps/meaning.js";

let opener = null;
let hasEntry = Boolean(history.state?.isPanel);

const sceneNow = () =>
  ["game", "swept", "finale", "podium"].map((mark) => table.dataset[mark]).join();
let scene = sceneNow();

export const openPanel = () => table.querySelector(".panel[data-open]");

// Only the stylesheet knows on which screens, and in which games, a seat has a close-up.
function openCloseUp() {
  const seat = table.querySelector(`${FRIENDS_SEATS}:focus`);
  return seat && getComputedStyle(seat).getPropertyValue("--is-close-up") ? seat : null;
}

export function letBackClose() {
  if (!hasEntry) history.pushState({ isPanel: true }, "");
  hasEntry = true;
}

function open(panel) {
  closePanel();
  panel.toggleAttribute("data-open", true);
  panel.setAttribute("role", "dialog"); // Until now it may have been part of the side column.
  table.dataset.panel = panel.id;
  panel.focus({ preventScroll: true });
  letBackClose();
  tell("opened", panel);
}

export const openById = (id) => open(document.getElementById(id));

export function closePanel() {
  const panel = openPanel();
  if (!panel) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.removeAttribute("data-open");
  panel.removeAttribute("role");
  delete table.dataset.panel;
  for (const group of all("details", panel)) group.open = false;
  if (hadFocus) opener?.focus({ preventScroll: true });
  tell("closed", panel);
}

table.addEventListener("click", (event) => {
  const link = event.target.closest("[data-opens], [data-closes]");
  if (!link) return;
  event.preventDefault();
  if (!link.hasAttribute("data-opens")) return closePanel();
  if (!link.closest(".panel")) opener = link;
  openById(link.hash.slice(1));
});

// A press would give a seat the focus before the rule on taps had judged its click.
table.addEventListener("mousedown", (event) => {
  if (event.target.closest(FRIENDS_SEATS)) event.preventDefault();
});

table.addEventListener("click", (event) => {
  event.target.closest(FRIENDS_SEATS)?.focus({ preventScroll: true });
  if (openCloseUp()) letBackClose();
});

function closeWhatIsOpen() {
  closePanel();
  openCloseUp()?.blur();
  tell("dismissed");
}

// A close-up that was left open would hide what the felt goes on to, such as a finale's endings.
on("shown", () => {
  if (scene === sceneNow()) return;
  scene = sceneNow();
  openCloseUp()?.blur();
  tell("moved-on");
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing) closeWhatIsOpen();
});

// The entry outlasts a panel that was closed by hand. Back then goes on, to the page before.
addEventListener("popstate", () => {
  const hadEntry = hasEntry;
  hasEntry = Boolean(history.state?.isPanel);
  if (!hadEntry || hasEntry || location.hash) return;
  if (openPanel() || openCloseUp() || table.querySelector("#aim:not([hidden])")) closeWhatIsOpen();
  else history.back();
});

table.addEventListener("focusin", (event) => {
  if (!event.target.closest(".panel[data-open], .prompt, .backdrop")) closePanel();
});

// Opened by its link before this script had loaded. Only a change of address ends `:target`.
const target = table.querySelector(".panel:target");
if (target) {
  location.replace("#");
  history.replaceState(null, "", location.pathname);
  open(target);
}
// A seat can have been tapped by then too.
if (openCloseUp()) letBackClose();
