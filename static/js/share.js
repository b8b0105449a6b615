// Copying and sharing a link. Plain http has neither the clipboard API nor the share sheet.

const box = document.querySelector("[data-share]");
const link = box.querySelector("input");
const status = box.querySelector("[role=status]");
const copyButton = box.querySelector("[data-copy]");
const shareButton = box.querySelector("[data-send]");

copyButton.hidden = false;
shareButton.hidden = !navigator.share;

copyButton.addEventListener("click", async () => {
  status.textContent = (await copy()) ? status.dataset.copied : status.dataset.selected;
});

shareButton.addEventListener("click", () => {
  navigator.share({ url: link.value }).catch(() => {}); // Closing the sheet is no error.
});

async function copy() {
  try {
    await navigator.clipboard.writeText(link.value);
    return true;
  } catch {
    link.focus();
    link.setSelectionRange(0, link.value.length);
    return document.execCommand("copy");
  }
}
