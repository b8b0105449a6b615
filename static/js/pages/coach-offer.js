// The guided hands offer the coach to someone who may have no seat yet, so the answer is kept for
// the table: see controls/wanted-coach.js.

import { save } from "../device/storage.js";

// The coach needs a script, so only a script shows the offer. Accepting is then the gold button.
for (const part of document.querySelectorAll("#coach-offer, [data-wants-coach]")) {
  part.hidden = false;
}
if (document.querySelector("[data-wants-coach=yes]")) {
  document.querySelector("[data-wants-coach=no]").classList.remove("primary");
}

for (const link of document.querySelectorAll("[data-wants-coach]")) {
  link.addEventListener("click", () => save("wants-coach", link.dataset.wantsCoach === "yes"));
}
