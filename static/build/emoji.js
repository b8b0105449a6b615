// People's colours, and their faces and reactions from Microsoft's Fluent Emoji, which as files are
// the same on any phone.

import { readFileSync } from "node:fs";

// By the values of `Face` in web/rooms/looks.py, and of `Reaction` in web/rooms/chat.py.
const EMOJI = {
  fox: "fox",
  panda: "panda",
  tiger: "tiger-face",
  frog: "frog",
  octopus: "octopus",
  owl: "owl",
  rabbit: "rabbit-face",
  bear: "bear",
  penguin: "penguin",
  lion: "lion",
  koala: "koala",
  cat: "cat-face",
  dog: "dog-face",
  monkey: "monkey-face",
  pig: "pig-face",
  unicorn: "unicorn",
  wolf: "wolf",
  whale: "spouting-whale",
  robot: "robot",
  invader: "alien-monster",
  battery: "battery",
  joystick: "joystick",
  bulb: "light-bulb",
  disk: "floppy-disk",
  saucer: "flying-saucer",
  television: "television",
  rocket: "rocket",
  gear: "gear",
  magnet: "magnet",
  nice: "clapping-hands",
  fire: "fire",
  ouch: "face-screaming-in-fear",
  laugh: "face-with-tears-of-joy",
  luck: "four-leaf-clover",
  thanks: "folded-hands",
  // No reaction: static/js/motion/lies.js flies it.
  lie: "lying-face",
};

// By the values of `Colour` in web/rooms/looks.py.
const COLOURS = {
  orange: "#ff9f5a",
  blue: "#8ecbff",
  yellow: "#ffd65c",
  green: "#8fdf8a",
  pink: "#f79ac8",
  violet: "#c5a3ff",
  mint: "#7de3d0",
  sand: "#dfb88d",
  indigo: "#93a0ff",
  red: "#ff7b7b",
  lime: "#d2ec62",
  white: "#eef1f4",
};

export function emojiArt() {
  const source = "node_modules/@iconify-json/fluent-emoji-flat/icons.json";
  const { icons } = JSON.parse(readFileSync(source, "utf8"));
  const files = Object.entries(EMOJI).map(([name, icon]) => [
    `emoji/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${icons[icon].body}</svg>`,
  ]);
  const rules = Object.keys(EMOJI).map(
    (name) => `[data-emoji="${name}"]{background-image:url("emoji/${name}.svg")}`,
  );
  const colours = Object.entries(COLOURS);
  rules.push(...colours.map(([name, colour]) => `[data-colour="${name}"]{--colour:${colour}}`));
  // The same for the result picture, each as a circle of radius 1.
  const shapes = [
    ...colours.map(([name, colour]) => `<circle id="${name}" r="1" fill="${colour}"/>`),
    ...Object.entries(EMOJI).map(
      ([name, icon]) =>
        `<g id="${name}" transform="scale(.046)translate(-16-16)">${icons[icon].body}</g>`,
    ),
  ];
  return {
    ...Object.fromEntries(files),
    "art/emoji.css": rules.join("\n"),
    "art/looks.svg": `<defs>${shapes.join("")}</defs>`,
  };
}
