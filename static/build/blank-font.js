// A copy of the result picture's font that draws nothing where the font draws a box. The server
// compares the two to find the names that it has no letters for: see web/views/picture.py.

const TABLES_START = 12;
const TABLE_RECORD = 16;

/** The box is the first glyph in the `glyf` table, and a glyph begins with its count of outlines. */
export function withoutBoxes(trueType) {
  const font = Buffer.from(trueType);
  const records = Array.from(
    { length: font.readUInt16BE(4) },
    (_, index) => TABLES_START + index * TABLE_RECORD,
  );
  const glyphs = records.find((at) => font.toString("latin1", at, at + 4) === "glyf");
  font.writeInt16BE(0, font.readUInt32BE(glyphs + 8));
  return font;
}
