// The mark in the top bar. A warning stays on it, through any later passes, until it is opened.

import { showToast } from "../controls/toast.js";
import { on, table } from "../live/table.js";
import { showAccount, showFindings } from "./account.js";
import { sightings } from "./notebook.js";
import { witness } from "./witness.js";

const mark = document.getElementById("open-shuffle");
const earlier = document.getElementById("earlier-warnings");
const warnings = () => Object.entries(sightings.read()).filter(([, seen]) => seen?.failed);

function update() {
  const { round, failed, isPass, isDoubtful } = showAccount();
  if (failed.length && !sightings.read()[round]?.failed) {
    const title = document.querySelector("#reveal h3").textContent;
    sightings.add(round, { failed, title, isRead: table.dataset.panel === "shuffle" });
    showToast(mark.querySelector("[data-when=warning]").textContent);
  }
  if (failed.length || warnings().some(([, seen]) => !seen.isRead))
    mark.dataset.verdict = "warning";
  else if (isDoubtful) mark.dataset.verdict = "caution";
  else if (isPass) mark.dataset.verdict = "pass";
  else delete mark.dataset.verdict;
  showEarlier(warnings().flatMap(([at, seen]) => (at === round ? [] : seen)));
}

function showEarlier(rounds) {
  earlier.hidden = !rounds.length;
  earlier.querySelector("[data-rounds]").textContent = rounds.map(({ title }) => title).join(", ");
  showFindings(
    earlier,
    rounds.flatMap(({ failed }) => failed),
  );
}

// The check takes a task of its own, so that it never delays the motion of a frame.
on("shown", () => {
  witness();
  setTimeout(update);
});
on("opened", (panel) => {
  if (panel.id !== "shuffle") return;
  for (const [round] of warnings()) sightings.add(round, { isRead: true });
  update();
});
