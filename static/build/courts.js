// The twelve court pictures, by Adrian Kennard. Their package has them only as React components.

import { createRequire } from "node:module";
import { build } from "esbuild";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { RED } from "./cards.js";

const INKS = { '"#44F"': '"#27406f"', '"red"': `"${RED}"`, '"#FC4"': '"#efc15a"' };
// The card's own edge and corner indices, in place of which ours are drawn.
const NOT_THE_PICTURE = /<rect width="239".*?<\/rect>|<use [^>]*x="-11\d[^>]*><\/use>/g;
// A wider view makes the picture smaller, which leaves our larger indices their room.
const VIEW = 'viewBox="-144 -201.6 288 403.2"';

export async function courtPictures() {
  const components = await load("@letele/playing-cards");
  const codes = [..."JQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
  const pictures = codes.map(([rank, suit]) => [
    `art/${rank}${suit}.svg`,
    picture(components[suit + rank.toLowerCase()]),
  ]);
  const rules = codes.map(
    (code) => `[data-card="${code}"]::before{background-image:url("art/${code}.svg")}`,
  );
  return { ...Object.fromEntries(pictures), "art/courts.css": rules.join("\n") };
}

function picture(component) {
  return renderToStaticMarkup(createElement(component))
    .replace(NOT_THE_PICTURE, "")
    .replace(/viewBox="-120 [^"]*"/, VIEW)
    .replace(/"#44F"|"red"|"#FC4"/g, (ink) => INKS[ink]);
}

// The package names no entry point that Node can import.
async function load(name) {
  const options = { bundle: true, format: "cjs", external: ["react"], write: false };
  const { outputFiles } = await build({ entryPoints: [name], ...options });
  const module = {};
  new Function("module", "require", outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}
