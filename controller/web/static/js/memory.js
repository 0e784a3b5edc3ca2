// What this phone remembers. A browser that forbids storage still plays, and forgets on reload.
const PREFIX = "tablecrier.v1.";
const unstored = new Map();

export function recall(name, otherwise) {
  if (unstored.has(name)) return unstored.get(name) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null forgets. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value); // Storage is forbidden or full.
  }
}
