// Faces and reactions, from Microsoft's Fluent Emoji. They are files, and so the same on any phone.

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
  nice: "clapping-hands",
  fire: "fire",
  ouch: "face-screaming-in-fear",
  laugh: "face-with-tears-of-joy",
  luck: "four-leaf-clover",
  thanks: "folded-hands",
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
  return { ...Object.fromEntries(files), "art/emoji.css": rules.join("\n") };
}
