// Ticking the first switch of a group unticks the switches that the server has named for it.
// Unticking the last one ticks those again, so that trying a switch changes nothing.

const unticked = new WeakSet();

document.addEventListener("input", ({ target }) => {
  unticked.delete(target);
  const names = target.dataset.firstUnticks;
  if (!names) return;
  const form = target.closest(".house-rules");
  const ticked = form.querySelectorAll(`[data-first-unticks="${names}"]:checked`).length;
  for (const name of names.split(" ")) {
    const box = form.querySelector(`[name="${form.dataset.prefix}${name}"]`);
    if (target.checked && ticked === 1 && box.checked) {
      box.click();
      unticked.add(box);
    } else if (!ticked && !box.checked && unticked.has(box)) box.click();
  }
});
