// Ticking the first switch of a group unticks the switches that the server has named for it.

document.addEventListener("input", ({ target }) => {
  const names = target.dataset.firstUnticks;
  if (!names || !target.checked) return;
  const form = target.closest(".house-rules");
  if (form.querySelectorAll(`[data-first-unticks="${names}"]:checked`).length > 1) return;
  for (const name of names.split(" ")) {
    const box = form.querySelector(`[name="${form.dataset.prefix}${name}"]`);
    if (box.checked) box.click();
  }
});
