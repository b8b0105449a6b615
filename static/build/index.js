// Turns static/ and the pinned packages into static/dist/, which is all that the server serves.

import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { withoutBoxes } from "./blank-font.js";
import { bundle } from "./bundles.js";
import { cardArt } from "./cards.js";
import { courtPictures } from "./courts.js";
import { emojiArt } from "./emoji.js";
import { numbers } from "./numbers.js";
import { wordmark } from "./wordmark.js";

const DIST = "static/dist";

// The result picture's fonts, which the server reads, and everyone's licence.
const COPIED = {
  "@expo-google-fonts/gothic-a1/700Bold/GothicA1_700Bold.ttf": "fonts/gothic-a1-bold.ttf",
  "@expo-google-fonts/noto-emoji/700Bold/NotoEmoji_700Bold.ttf": "fonts/noto-emoji-bold.ttf",
  "@expo-google-fonts/gothic-a1/LICENSE_FONT": "licences/gothic-a1.txt",
  "@expo-google-fonts/noto-emoji/LICENSE_FONT": "licences/noto-emoji.txt",
  "@fontsource/fraunces/LICENSE": "licences/fraunces.txt",
  "@fontsource/outfit/LICENSE": "licences/outfit.txt",
  "@letele/playing-cards/LICENSE": "licences/playing-cards.txt",
  "@noble/hashes/LICENSE": "licences/noble-hashes.txt",
  "fflate/LICENSE": "licences/fflate.txt",
  "idiomorph/LICENSE": "licences/idiomorph.txt",
  "socket.io-client/LICENSE": "licences/socket.io.txt",
};

await rm(DIST, { recursive: true, force: true });
for (const name of ["app-icon.svg", "icon.svg", "preview.jpg"])
  await cp(`static/img/${name}`, `${DIST}/img/${name}`);
for (const [source, name] of Object.entries(COPIED)) {
  await cp(`node_modules/${source}`, `${DIST}/${name}`);
}

// The package that the faces come from names their licence, but does not carry its text.
await cp("static/licences", `${DIST}/licences`, { recursive: true });
const font = await readFile(`${DIST}/fonts/gothic-a1-bold.ttf`);
await writeFile(`${DIST}/fonts/gothic-a1-bold-no-boxes.ttf`, withoutBoxes(font));

const art = {
  ...cardArt(),
  ...(await courtPictures()),
  ...emojiArt(),
  ...wordmark(),
  ...numbers(),
};
for (const [name, text] of Object.entries(art)) {
  await mkdir(dirname(`${DIST}/${name}`), { recursive: true });
  await writeFile(`${DIST}/${name}`, text);
}

await bundle(DIST);

// Compressed here, as hard as can be, and not again for each request.
const texts = (await readdir(DIST, { recursive: true })).filter((name) =>
  /\.(css|js|svg)$/.test(name),
);
await Promise.all(
  texts.map(async (name) => {
    const text = await readFile(`${DIST}/${name}`);
    await writeFile(`${DIST}/${name}.br`, await promisify(brotliCompress)(text));
    await writeFile(`${DIST}/${name}.gz`, await promisify(gzip)(text, { level: 9 }));
  }),
);
