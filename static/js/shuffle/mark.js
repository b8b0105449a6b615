// The mark in the top bar. A warning stays on it, through any later passes, until it is opened.

import { showToast } from "../controls/toast.js";
import { on, table } from "../live/table.js";
import { showAccount } from "./account.js";
import { sightings } from "./notebook.js";
import { witness } from "./witness.js";

const mark = document.getElementById("open-shuffle");
const warnings = () => Object.entries(sightings.read()).filter(([, seen]) => seen?.warning);

function update() {
  witness();
  const { round, verdict } = showAccount();
  if (verdict === "warning" && !sightings.read()[round]?.warning) {
    sightings.add(round, { warning: table.dataset.panel === "shuffle" ? "read" : "unread" });
    showToast(mark.querySelector("[data-when=warning]").textContent);
  }
  const isUnread = warnings().some(([, seen]) => seen.warning === "unread");
  if (isUnread || verdict) mark.dataset.verdict = isUnread ? "warning" : verdict;
  else delete mark.dataset.verdict;
  document.getElementById("earlier-warnings").hidden = warnings().every(([at]) => at === round);
}

on("shown", update);
on("opened", (panel) => {
  if (panel.id !== "shuffle") return;
  for (const [round] of warnings()) sightings.add(round, { warning: "read" });
  update();
});
