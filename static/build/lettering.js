// Text as outlines, which no font setting, zoom or translator can change.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";

export function font(family, weight) {
  const path = `node_modules/@fontsource/${family}/files/${family}-latin-${weight}-normal.woff`;
  return opentype.parse(Uint8Array.from(readFileSync(path)).buffer);
}

/** A path with its baseline at zero, and its edges. */
export function outline(face, text, size, tracking = 0) {
  const path = new opentype.Path();
  let x = 0;
  for (const letter of text) {
    const glyph = face.charToGlyph(letter);
    path.extend(glyph.getPath(x, 0, size));
    x += (glyph.advanceWidth / face.unitsPerEm + tracking) * size;
  }
  const steps = path.commands.map(({ type, x1, y1, x, y }) => {
    const numbers = [x1, y1, x, y].filter((number) => number !== undefined);
    return type + numbers.map(Math.round).join(" ");
  });
  return {
    d: steps.filter((step, at) => step !== steps[at - 1]).join(""),
    ...path.getBoundingBox(),
  };
}
