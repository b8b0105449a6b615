// Lists whatever scrolls, overlaps, is cut off, or is too small to read or tap.
(smallestText) => {
  const faults = [];
  const SLACK = 2;
  const isClipped = (element) =>
    element && (getComputedStyle(element).clipPath !== "none" || isClipped(element.parentElement));
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !isClipped(element);
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const label = (element) =>
    `${element.id || element.className || element.dataset.card || element.tagName} "${element.textContent.trim()}"`;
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

  const pieces = all(
    `.felt :is([data-card], .pill, .result, .net, .avatar, .name, .notes > *, .wager > *, .takings,
       .notice, .tray > *, .count, .side-circle, .lobby > *, .poster, .print ul, .podium),
     .status > *, .progress > p, .my-place, .news > p, .leaderboard li, .way-in, .tally,
     .dock :is(.problem:not(:empty), label), :is(.bar, .dock) :is(a, button, input, summary)`,
  )
    .filter((piece) => !piece.parentElement.closest(".podium, .takings, .hint"))
    .map((element) => ({
      element,
      box: element.getBoundingClientRect(),
      holder: element.closest("[data-seat], [data-dealer]"),
    }))
    .filter(({ box }) => box.height > 0);
  // Cards lie on each other, and their total and result lie on them.
  const isCard = ({ element }) => element.matches("[data-card]");
  const isOnCards = ({ element }) => element.matches("[data-card], .pill, .result, .net");
  const mayOverlap = (a, b) =>
    a.holder === b.holder && (isCard(a) || isCard(b)) && isOnCards(a) && isOnCards(b);

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const [index, piece] of pieces.entries()) {
    const { element, box } = piece;
    if (!isInside(box, screen)) faults.push(`off the screen: ${label(element)}`);
    if (
      !element.matches("input, .chip-stack") &&
      element.scrollWidth > element.clientWidth + SLACK
    ) {
      faults.push(`cut off: ${label(element)}`);
    }
    if (
      element.matches("a:not(.side-circle), button, input") &&
      Math.min(box.width, box.height) < 43.5
    ) {
      faults.push(`too small: ${label(element)}`);
    }
    if (isCard(piece) && box.height < 20) faults.push(`too small: ${label(element)}`);
    for (const other of pieces.slice(index + 1)) {
      if (overlap(box, other.box) && !mayOverlap(piece, other)) {
        faults.push(`${label(element)} on ${label(other.element)}`);
      }
    }
  }
  const words = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const element = words.currentNode.parentElement;
    const isSmall = Number.parseFloat(getComputedStyle(element).fontSize) < smallestText;
    if (isSmall && words.currentNode.data.trim() && isShown(element)) {
      faults.push(`small text: ${label(element)}`);
    }
  }
  return faults;
};
