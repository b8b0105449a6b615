// What this browser remembers. In-app browsers may have no storage, a full one, or one that throws
// when it is named, so the page also keeps its own copy for as long as it is open.

const unsaved = new Map();

export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function save(key, value) {
  unsaved.set(key, value);
  try {
    const text = JSON.stringify(value);
    localStorage.setItem(key, text);
    if (localStorage.getItem(key) === text) unsaved.delete(key);
  } catch {
    // The page's own copy stands in.
  }
}
