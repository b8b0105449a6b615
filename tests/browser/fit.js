// Lists whatever scrolls, overlaps, is cut off or is too small to tap.
() => {
  const faults = [];
  const SLACK = 1.5;
  const isShown = (element) =>
    element.checkVisibility() && getComputedStyle(element).clipPath === "none";
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const box = (element) => element.getBoundingClientRect();
  const label = (element) => `${element.id || element.className} "${element.textContent.trim()}"`;
  const isInside = (a, b) =>
    a.left >= b.left - SLACK &&
    a.right <= b.right + SLACK &&
    a.top >= b.top - SLACK &&
    a.bottom <= b.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const pieces = all(
    `.felt :is(.name, .cards, .total, .why, .profit, .note, .chips, .stake, .tally, .poster),
     .tags > span:not(:has(.profit)), .print :is(ul, svg, .notice), .status > *, .progress > p,
     .lobby > *, .news,
     .dock :is(.problem:not(:empty), label), :is(.bar, .felt, .dock) :is(a, button, input)`,
  ).filter((piece) => !piece.closest(".podium")); // It scrolls, so only its width must fit.
  pieces.push(...all(".podium"));
  for (const [index, piece] of pieces.entries()) {
    const holder = piece.closest(".seat");
    if (!isInside(box(piece), screen)) faults.push(`off the screen: ${label(piece)}`);
    if (holder && !isInside(box(piece), box(holder))) faults.push(`spills: ${label(piece)}`);
    const isShortened = getComputedStyle(piece).textOverflow === "ellipsis";
    if (!piece.matches("input") && !isShortened && piece.scrollWidth > piece.clientWidth + SLACK) {
      faults.push(`cut off: ${label(piece)}`);
    }
    if (piece.matches("a, button, input") && Math.min(box(piece).width, box(piece).height) < 44) {
      faults.push(`too small: ${label(piece)}`);
    }
    for (const other of pieces.slice(index + 1)) {
      if (overlap(box(piece), box(other))) faults.push(`${label(piece)} on ${label(other)}`);
    }
  }
  for (const face of all("[data-card] b")) {
    if (!isInside(box(face), box(face.closest(".cards")))) faults.push(`spills: ${label(face)}`);
    if (box(face).height < 12) faults.push(`too small: ${label(face)}`);
  }
  return faults;
};
