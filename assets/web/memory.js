// What the browser keeps: its place at a table, and the page's own small choices.

/** A browser that stores nothing can still play until it reloads. @type {Map<string, unknown>} */
const unstored = new Map();

/** @param {string} name The empty one is the place at a table. */
function keyOf(name) {
  return name ? `devils-labyrinth-${name}` : "devils-labyrinth";
}

/** @param {string} name @returns {any} */
export function recalled(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function memorise(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
