// Lists whatever scrolls, overlaps, is cut off or broken mid-word, hides a card's rank, or is too
// small to read or tap. It goes by what is drawn, so a new part of the page is checked unasked.
(smallestText) => {
  const SLACK = 2;
  const SMALLEST_CARD = 19;
  const [FOR_A_FINGER, FOR_A_MOUSE] = [43.5, 24];
  // These lie over the table on purpose.
  const OVERLAYS = ".prompt, #toast, #offline, #effects, .backdrop, .my-face, .print svg";
  const NEVER_SCROLLED = "[data-tv], .awards, [data-place='1'] .who";
  const WORD = /[\p{Letter}\p{Mark}\p{Number},.’]+/gu;
  // Where a rank is, in shares of its card: left, top, right and bottom. See static/build/cards.js.
  const RANK = { small: [0.1, 0.07, 0.55, 0.4], full: [0.04, 0.04, 0.22, 0.18] };

  const faults = new Set();
  const cached = (work) => {
    const answers = new Map();
    return (key) => (answers.has(key) ? answers : answers.set(key, work(key))).get(key);
  };
  const styleOf = cached(getComputedStyle);
  const boxOf = cached((element) => element.getBoundingClientRect());
  const label = (element) => {
    const named = element.closest("[class], [id], [data-card]");
    const seat = element.closest("[data-seat]")?.id ?? "";
    const name = named.dataset.card || named.getAttribute("class") || named.id;
    return `${name} "${element.textContent.trim().replace(/\s+/g, " ").slice(0, 30)}" ${seat}`.trim();
  };
  const isInside = (a, b) =>
    a.left >= b.left - SLACK &&
    a.right <= b.right + SLACK &&
    a.top >= b.top - SLACK &&
    a.bottom <= b.bottom + SLACK;
  const overlap = (a, b, slack = SLACK) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

  const elements = [];
  const texts = [];
  (function gather(element) {
    const { display, visibility, opacity, clipPath } = styleOf(element);
    if (display === "none" || visibility === "hidden" || opacity === "0") return;
    if (clipPath !== "none" || element.matches(OVERLAYS)) return;
    if (element.matches("details:not([open]) > :not(summary), noscript")) return;
    elements.push(element);
    for (const child of element.childNodes) {
      if (child.nodeType === Node.ELEMENT_NODE) gather(child);
      else if (child.nodeType === Node.TEXT_NODE && child.data.trim()) texts.push(child);
    }
  })(document.querySelector("[data-table]"));
  const shown = (selector) => elements.filter((element) => element.matches(selector));

  /** The ink of each line that these characters take. A line's own box has room for any accent. */
  function linesOf(text, from = 0, to = text.length) {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    const ink = Number.parseFloat(styleOf(text.parentElement).fontSize) * 0.9;
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0.5)
      .map(({ x, y, width, height }) => new DOMRect(x, y + (height - ink) / 2, width, ink));
  }

  // A piece is a line of text, a picture, a control, or a plate: a background with text on it.
  const isPainted = (element) =>
    styleOf(element).backgroundImage !== "none" ||
    !styleOf(element).backgroundColor.endsWith(", 0)");
  function plateOf(element) {
    if (element.matches("[data-table], .felt, .dock")) return null;
    return isPainted(element) ? element : plateOf(element.parentElement);
  }
  const things = new Set([
    ...shown("[data-card], .avatar, .chip-stack, .qr svg, .pile, a, button, input, summary"),
    ...texts.flatMap((text) => plateOf(text.parentElement) ?? []),
  ]);
  const pieces = [
    ...[...things].map((element) => ({ element, box: boxOf(element) })),
    ...texts.flatMap((text) =>
      linesOf(text).map((box) => ({ element: text.parentElement, box, text })),
    ),
  ].filter(({ box }) => box.width > 0 && box.height > 0);

  function checkText() {
    for (const text of texts) {
      const element = text.parentElement;
      if (Number.parseFloat(styleOf(element).fontSize) < smallestText - 0.01) {
        faults.add(`small text: ${label(element)}`);
      }
      for (const word of linesOf(text).length > 1 ? text.data.matchAll(WORD) : []) {
        const lines = linesOf(text, word.index, word.index + word[0].length);
        if (lines.some(({ top }) => top - lines[0].top > lines[0].height / 2)) {
          faults.add(`broken word: ${label(element)}`);
        }
      }
    }
  }

  function checkPlates() {
    for (const { element, box } of pieces.filter(({ text }) => text)) {
      const plate = plateOf(element);
      if (plate && !isInside(box, boxOf(plate))) faults.add(`sticks out: ${label(element)}`);
    }
  }

  /** The nearest element that hides some of this box. */
  function clipperOf(box, around) {
    if (!around) return null;
    const hides = styleOf(around).overflowX !== "visible" && !isInside(box, boxOf(around));
    return hides ? around : clipperOf(box, around.parentElement);
  }

  /** Returns the pieces that are in sight. What a finger can scroll down to is not cut off. */
  function checkEdges() {
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return pieces.filter(({ element, box, text }) => {
      const clipper = clipperOf(box, text ? element : element.parentElement);
      if (!clipper) {
        if (!isInside(box, screen)) faults.add(`off the screen: ${label(element)}`);
        return true;
      }
      const { left, right } = boxOf(clipper);
      const isBelow = isInside(box, { left, right, top: -Infinity, bottom: Infinity });
      const canScroll = styleOf(clipper).overflowY === "auto" && !element.closest(NEVER_SCROLLED);
      if (!(isBelow && canScroll)) faults.add(`cut off: ${label(element)}`);
      return false;
    });
  }

  /** A phone's turn light is drawn along the screen's edge, over whatever is there. */
  function checkTheLight(inSight) {
    const light = document.querySelector(".turn-light");
    if (!light) return;
    const edge = Number.parseFloat(styleOf(light).borderLeftWidth);
    for (const { element, box } of inSight.filter(({ element }) => element.closest(".seat"))) {
      const gap = Math.min(box.left, innerWidth - box.right, innerHeight - box.bottom);
      if (gap < edge) faults.add(`under the light: ${label(element)}`);
    }
  }

  /** What lies on the cloth stays inside the rail's two lower curves. */
  function checkTheRail(inSight) {
    const felt = document.querySelector(".felt");
    // A phone on its side has a finale's endings beside the felt.
    const isOnIt = (element) =>
      element === felt ||
      (element && styleOf(element).position !== "fixed" && isOnIt(element.parentElement));
    const cloth = getComputedStyle(felt, "::before");
    const [width, height] = [cloth.width, cloth.height].map(Number.parseFloat);
    const left = boxOf(felt).left + Number.parseFloat(cloth.left);
    const bottom = boxOf(felt).bottom - Number.parseFloat(cloth.bottom);
    const inPixels = (length, whole) =>
      Math.min(
        ...length
          .match(/[\d.]+%?/g)
          .map((each) => Number.parseFloat(each) * (each.endsWith("%") ? whole / 100 : 1)),
      );
    for (const side of ["Left", "Right"]) {
      const [across, up = across] = cloth[`borderBottom${side}Radius`].match(/min\(.*?\)|\S+/g);
      const [wide, tall] = [inPixels(across, width), inPixels(up, height)];
      for (const { element, box } of inSight.filter(({ element }) => isOnIt(element))) {
        // A round thing does not reach the corner of its box.
        const inset = styleOf(element).borderRadius === "50%" ? box.width * 0.15 : SLACK;
        const x = wide - inset - (side === "Left" ? box.left - left : left + width - box.right);
        const y = tall - inset - (bottom - box.bottom);
        if (x > 0 && y > 0 && Math.hypot(x / wide, y / tall) > 1) {
          faults.add(`on the rail: ${label(element)}`);
        }
      }
    }
  }

  /** A side bet's win may cover the bar, and nothing else. */
  function checkTheBanner(inSight) {
    const banner = document.querySelector(".side-win");
    for (const { element, box } of banner ? inSight : []) {
      if (!element.closest(".bar") && overlap(box, boxOf(banner))) {
        faults.add(`under the banner: ${label(element)}`);
      }
    }
  }

  function checkOverlaps(inSight) {
    // Cards lie on each other, a total hangs from them as an amount does from its chips, and faces
    // huddle. A friend's "Bust" is in their total's place.
    const heapOf = ({ element }) =>
      element.closest(".heap") ??
      element
        .closest("[data-card], .pill, .seat:not(.mine) .bust .result, .wager, .huddle")
        ?.closest("[data-hand], [data-dealer], .wager, .huddle");
    const isHeaped = (a, b) => heapOf(a) && heapOf(a) === heapOf(b);
    const isWithin = (a, b) => (!b.text || a.text === b.text) && b.element.contains(a.element);
    for (const [index, a] of inSight.entries()) {
      for (const b of inSight.slice(index + 1)) {
        if (overlap(a.box, b.box) && !isWithin(a, b) && !isWithin(b, a) && !isHeaped(a, b)) {
          faults.add(`${label(a.element)} on ${label(b.element)}`);
        }
      }
    }
  }

  function checkCards() {
    const [cards, totals] = [shown("[data-card]"), shown(".pill")];
    for (const [index, card] of cards.entries()) {
      const { x, y, width, height } = boxOf(card);
      if (height < SMALLEST_CARD) faults.add(`too small: ${label(card)}`);
      if (card.dataset.card === "back") continue;
      // The small face has one rank and one pip, and the full face has a pair in each corner.
      const isSmall = styleOf(card).backgroundImage.split("<use").length === 3;
      const [left, top, right, bottom] = RANK[isSmall ? "small" : "full"];
      const rank = new DOMRect(
        x + left * width,
        y + top * height,
        (right - left) * width,
        (bottom - top) * height,
      );
      const above = [...cards.slice(index + 1), ...totals];
      if (above.some((other) => overlap(rank, boxOf(other), height * 0.04))) {
        faults.add(`hidden rank: ${label(card)}`);
      }
    }
    for (const hand of shown("[data-hand]:not([data-profit])")) {
      if (!cards.some((card) => hand.contains(card))) faults.add(`no cards: ${label(hand)}`);
    }
  }

  function checkTargets() {
    for (const target of shown("a:not(.side-circle), button, input")) {
      const { width, height } = boxOf(target);
      const smallest = target.closest(".side-column, .empty-seats") ? FOR_A_MOUSE : FOR_A_FINGER;
      if (height && Math.min(width, height) < smallest) faults.add(`too small: ${label(target)}`);
    }
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.add("scrolls");
  checkText();
  checkPlates();
  const inSight = checkEdges();
  checkOverlaps(inSight);
  checkTheLight(inSight);
  checkTheRail(inSight);
  checkTheBanner(inSight);
  checkCards();
  checkTargets();
  return [...faults];
};
