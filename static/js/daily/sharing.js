// Share brings up the device's share sheet. Without one, it opens its panel and copies the text.

import { openById } from "../controls/panels.js";
import { copy } from "../pages/share.js";

const text = document.getElementById("share-text");

document.getElementById("open-share")?.addEventListener("click", async (event) => {
  if (!navigator.share) return queueCopy();
  event.preventDefault();
  event.stopPropagation();
  try {
    await navigator.share({ text: text.value });
  } catch (error) {
    if (error.name === "AbortError") return; // The sheet was closed.
    openById("share");
    queueCopy();
  }
});

// The text can be selected only once the click has opened its panel.
function queueCopy() {
  const status = document.querySelector("#share [role=status]");
  setTimeout(async () => {
    status.textContent = (await copy(text)) ? status.dataset.copied : status.dataset.selected;
  });
}
