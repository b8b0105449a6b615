// The guided hands offer the coach to someone who may have no seat yet, so the answer is kept for
// the table: see controls/wanted-coach.js.

import { save } from "../device/storage.js";

for (const link of document.querySelectorAll("[data-wants-coach]")) {
  link.addEventListener("click", () => save("wants-coach", link.dataset.wantsCoach === "yes"));
}
