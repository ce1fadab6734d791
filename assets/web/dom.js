// Builds elements. Text only ever goes in as text nodes, so nobody's name can become markup.

/** @typedef {Record<string, string | number | false | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function html(tag, attributes = {}, children = []) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, children = []) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** Sets an element's text, and hides it while it has none.
 * @param {string} id @param {string | null | undefined} text */
export function say(id, text) {
  const element = byId(id);
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
  element.hidden = !text;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Rebuilds an element's children only if their data changed, so a finger keeps its button.
 * @param {Element} parent @param {unknown} data @param {() => Child[]} build */
export function refill(parent, data, build) {
  const key = JSON.stringify(data);
  if (shown.get(parent) === key) return;
  shown.set(parent, key);
  parent.replaceChildren();
  fill(parent, {}, build());
}
