// The page's own small choices, which outlive a reload.

/** @param {string} name @returns {any} */
export function recalled(name) {
  try {
    return JSON.parse(localStorage.getItem(`devils-labyrinth-${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function memorise(name, value) {
  try {
    localStorage.setItem(`devils-labyrinth-${name}`, JSON.stringify(value));
  } catch {
    // A browser that stores nothing starts afresh at a reload.
  }
}
