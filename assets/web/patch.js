// Applies the host's patches, which `table/src/phone/patch.rs` makes.

/** @typedef {{is: unknown} | {keys: Record<string, Patch | null>} | {items: Piece[]} | {letters: [number, string]}} Patch */
/** A run of old items, an old item changed, or a new one.
 * @typedef {[number, number] | [number, Patch] | [unknown]} Piece */

/** The new value. It shares all that is unchanged with the old one, which is left as it was.
 * @param {any} old
 * @param {Patch} patch
 * @returns {any} */
export function patched(old, patch) {
  if ("is" in patch) return patch.is;
  if ("letters" in patch) {
    const [from, over] = patch.letters;
    const laid = over.replace(/\.+/g, (dots, at) => old.slice(from + at, from + at + dots.length));
    return old.slice(0, from) + laid + old.slice(from + over.length);
  }
  if ("items" in patch) {
    return patch.items.flatMap((piece) => {
      if (piece.length === 1) return piece;
      const [index, how] = piece;
      return typeof how === "number" ? old.slice(index, how) : [patched(old[index], how)];
    });
  }
  const changed = { ...old };
  for (const [key, how] of Object.entries(patch.keys)) {
    if (how) changed[key] = patched(old[key], how);
    else delete changed[key];
  }
  return changed;
}
