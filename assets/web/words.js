// The page's own words, which `start.js` has fetched. `table/src/language/page.rs` makes them.

/** A message, with its holes filled. It is only ever shown as text.
 * @param {string} id @param {Record<string, string | number>} [values] */
export function word(id, values = {}) {
  const [message, count] = [window.tongue.words[id] ?? "", Number(values.count)];
  const pattern = typeof message === "string" ? message : message.forms[Number(message.picks[count < 100 ? count : 100 + (count % 100)])];
  return (pattern ?? "").replace(/\{(\w+)\}/g, (_, name) => `${values[name] ?? ""}`);
}

/** The tag of the language on show. */
export function language() {
  return window.tongue.tag;
}
