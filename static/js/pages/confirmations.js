// A confirmation that opens at the foot of the screen brings its button into view.

addEventListener(
  "toggle",
  ({ target }) => target.matches(".confirm[open]") && target.scrollIntoView({ block: "nearest" }),
  { capture: true },
);
