// What the browser keeps of a table: its token, how it joined, and its keepsake.

const KEY = "devils-labyrinth";

/** @typedef {{greeting: Greeting, seated: boolean}} Stored */

/** A browser that stores nothing can still play until it reloads.
 * @type {Stored | null} */
let unstored = null;

/** What this browser last joined with, and whether it is still at the table.
 * @returns {Stored | null} */
export function recall() {
  try {
    const stored = unstored ?? JSON.parse(localStorage.getItem(KEY) ?? "null");
    return stored?.greeting?.token?.length === 16 ? stored : null;
  } catch {
    return null;
  }
}

/** @param {Greeting} greeting
 * @param {boolean} seated */
export function remember(greeting, seated) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ greeting, seated }));
    unstored = null;
  } catch {
    unstored = { greeting, seated };
  }
}
