// Copying and sharing a link. Plain http has neither the clipboard API nor the share sheet.

function offerToShare(box) {
  const link = box.querySelector("input");
  const status = box.querySelector("[role=status]");
  const copyButton = box.querySelector("[data-copy]");
  const shareButton = box.querySelector("[data-send]");

  copyButton.hidden = false;
  shareButton.hidden = !navigator.share;

  copyButton.addEventListener("click", async () => {
    status.textContent = (await copy(link)) ? status.dataset.copied : status.dataset.selected;
  });

  shareButton.addEventListener("click", () => {
    navigator.share({ url: link.value }).catch(() => {}); // Closing the sheet is no error.
  });
}

export async function copy(link) {
  try {
    await navigator.clipboard.writeText(link.value);
    return true;
  } catch {
    link.focus();
    link.setSelectionRange(0, link.value.length);
    return document.execCommand("copy");
  }
}

for (const box of document.querySelectorAll("[data-share]")) offerToShare(box);
