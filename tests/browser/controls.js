// Finds a page's controls, and notes what each tap does to them. It shares nothing with the page's
// own rule on taps, and runs before it.
{
  const TAPPABLE = `a[href], button, summary, label, [type=radio], [type=checkbox], [role=button],
    [data-seat]:not(.mine), [data-runner], [data-place], [data-season-of]`;

  // Controls that differ only in a number, a player or a choice are of one kind.
  const kindOf = (control) => {
    const field = control.control ?? control;
    const what = field.matches("input, select")
      ? `${field.type} in ${field.form?.id}`
      : ["command", "reaction"].includes(control.name)
        ? `${control.name === "command" ? control.value : "react"} ${control.id.split("-")[0]}`
        : control.id ||
          control.getAttribute("href") ||
          (control.matches("[data-place], [data-season-of]") && "place") ||
          (control.matches("summary") && control.parentElement.id) ||
          control.textContent.trim();
    const where = control.closest(".panel")?.id ?? "";
    const kind = `${where} ${control.localName} ${what}`.trim();
    return kind.replace(/\/[trw]\/[\w-]+/, "").replace(/(?<=-)[\da-f]+\b|\d+/g, "#");
  };

  /** A point at which a finger reaches the control, once it has been scrolled to. */
  const aimAt = (control) => {
    if (control.disabled || !control.checkVisibility()) return null;
    if (control.closest(".panel, .page")) control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const points = [0.5, 0.04].map((part) => ({ x: x + width / 2, y: y + height * part }));
    const hits = ({ x, y }) => document.elementFromPoint(x, y)?.closest(TAPPABLE) === control;
    return points.find(hits) ?? null;
  };

  const everyControl = () => [...document.querySelectorAll(TAPPABLE)];
  window.kindsInReach = () => [...new Set(everyControl().filter(aimAt).map(kindOf))];
  window.controlOf = (kind) => everyControl().find((each) => kindOf(each) === kind && aimAt(each));
  window.aimAt = aimAt;

  // Each tap, as the kind of control that took it or else null. The list outlasts the page.
  const taps = () => JSON.parse(sessionStorage.taps ?? "[]");
  window.taps = taps;
  const note = (kind, earlier) => {
    sessionStorage.taps = JSON.stringify([...earlier, kind]);
  };
  const watch = (event) => {
    const control = event.target.closest(TAPPABLE);
    if (!event.detail || event.timeStamp === watch.lastAt) return;
    watch.lastAt = event.timeStamp; // A label passes its click on.
    const [earlier, kind] = [taps(), control && kindOf(control)];
    // A tap is refused only if it reaches no listener, and the browser does nothing with it either.
    let isHeard = false;
    const hear = () => {
      isHeard = true;
      note(kind, earlier);
    };
    document.addEventListener("click", hear, { capture: true, once: true });
    setTimeout(() => {
      document.removeEventListener("click", hear, true);
      if (!isHeard) note(event.defaultPrevented ? null : kind, earlier);
    });
  };
  addEventListener("click", watch, true);

  addEventListener("submit", (event) => {
    window.isLeaving = !event.defaultPrevented;
  });
  addEventListener("table:sending", () => delete window.isWhereItStarted, true);
  navigation.addEventListener("navigate", ({ destination }) => {
    window.isLeaving = !destination.sameDocument;
  });
}
