// What some target lacks, and why the pages work there all the same.

const NO_POINTER = "A touch screen has no pointer.";
const NO_FORCED_COLOURS = "Safari never forces colours.";
const IN_GRIDS = "Safari lacks it only in flex boxes, and ours are in grids.";
const WAKE_LOCK = "Behind `?.`. Without it the screen may dim.";
const ACTIVATION = "Behind `?.`. Without it every gesture tries to start the sound.";
const SHARE_SHEET = "The button is hidden where there is no share sheet.";
const OUR_FIELD = "A field of our own, which shares its name with a newer API.";
const ON_SCREEN_KEYS = "A hint to on-screen keyboards.";

export const ALLOWED = {
  "@media (forced-colors)": NO_FORCED_COLOURS,
  "forced-color-adjust": NO_FORCED_COLOURS,
  "cursor: default": NO_POINTER,
  "cursor: none": NO_POINTER,
  "cursor: pointer": NO_POINTER,
  "align-content: end": IN_GRIDS,
  "align-content: start": IN_GRIDS,
  "place-content: end": IN_GRIDS,
  "place-self: start": IN_GRIDS,
  "scrollbar-color": "Without it a scrollbar keeps its usual colours.",
  "overscroll-behavior": "Without it the page bounces at the end of a scroll.",
  "text-wrap": "Without it a centred sentence may end in a short line.",

  "navigator.wakeLock": WAKE_LOCK,
  ".released": WAKE_LOCK,
  "navigator.userActivation": ACTIVATION,
  ".hasBeenActive": ACTIVATION,
  "navigator.canShare": SHARE_SHEET,
  "navigator.share": SHARE_SHEET,
  "navigator.vibrate": "Behind `?.`. The sound says the same.",
  "resume event": "Only Chrome freezes a page. The others wake it with visibilitychange.",
  "touchend event": "Safari on a Mac has no touch screen, and a click does the same.",
  ".command": OUR_FIELD,
  ".to": OUR_FIELD,

  "[autocapitalize]": ON_SCREEN_KEYS,
  "[autocorrect]": ON_SCREEN_KEYS,
  "[autofocus]": "On iOS a refused field takes a tap, and its refusal shows anyway.",
  "[name=theme-color]": "It only tints the browser's own bars.",
  "[name=viewport]": "A desktop browser needs none.",
  "[rel=manifest]": "A desktop browser has no home screen. iOS reads it.",
  "[rel=icon]": "Without it the tab has no icon.",
};

const LOOKS = "Without it a control or a scrollbar keeps its usual colours, and a TV shows none.";
const NEVER_FORCED = "A TV never forces colours.";
const NEVER_USED = "Socket.IO's WebTransport, which we never ask for.";
const THEIR_FIELD = "A library's own field, which shares its name with a newer API.";

export const ALLOWED_ON_A_TV = {
  "accent-color": LOOKS,
  "color-scheme": LOOKS,
  "scrollbar-color": LOOKS,
  ":focus-visible": "It has a rule to itself, and without it the browser draws its own ring.",
  "@media (forced-colors)": NEVER_FORCED,
  "forced-color-adjust": NEVER_FORCED,
  "aspect-ratio": {
    only: /card|svg/,
    reason: "Cards have a fallback, and an svg has its viewBox.",
  },
  "overflow-wrap: anywhere": "The build adds `word-break: break-word` for those without it.",
  "justify-content: left": "Without it a long name that reads from the right sits a little left.",
  "text-wrap": "Without it a centred sentence may end in a short line.",
  dvh: "Behind @supports.",

  "navigator.wakeLock": WAKE_LOCK,
  ".released": WAKE_LOCK,
  ".command": OUR_FIELD,
  WebTransport: NEVER_USED,
  ".createBidirectionalStream": NEVER_USED,
  ".moveBefore": "Idiomorph asks before it uses it.",
  ".config": THEIR_FIELD,
  ".destroy": THEIR_FIELD,
  ".node": THEIR_FIELD,
  ".path": THEIR_FIELD,
  ".writeBuffer": THEIR_FIELD,
};
