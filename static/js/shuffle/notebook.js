// What this browser has sent and seen of a table's shuffles, by round.

import { load, save } from "../device/storage.js";

const ROUNDS_KEPT = 100;

function notebook(subject) {
  const key = `${subject} ${document.querySelector("[data-code]")?.dataset.code}`;
  const read = () => ({ ...load(key) });
  function write(round, note) {
    const notes = read();
    if (JSON.stringify(notes[round]) === JSON.stringify(note)) return;
    save(key, Object.fromEntries(Object.entries({ ...notes, [round]: note }).slice(-ROUNDS_KEPT)));
  }
  return { read, write, add: (round, more) => write(round, { ...read()[round], ...more }) };
}

// { cut, commitment, decks, discards, cutter, isOwed }: owed once the server takes it from a guest.
export const myCuts = notebook("cuts");
// { promised, fixed, decks, discards, felt, played, failed, title, isRead }: see the modules
// that write them, witness.js, account.js and mark.js.
export const sightings = notebook("shuffles");
