// Builds elements. Text only ever goes in as text nodes, so nobody's name can become markup.

import { language } from "./words.js";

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

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** Keeps a field within what the host takes. `maxlength` counts otherwise, and would cut an emoji.
 * @param {string} id @param {number} most In code points. */
export function limit(id, most) {
  const input = field(id);
  const trim = () => {
    if ([...input.value].length <= most || !Intl.Segmenter) return;
    let count = 0;
    const wholes = [...new Intl.Segmenter().segment(input.value)].map(({ segment }) => segment);
    input.value = wholes.filter((whole) => (count += [...whole].length) <= most).join("");
  };
  input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || trim());
  input.addEventListener("compositionend", trim);
}

/** @type {WeakMap<Element, {items: readonly unknown[], context: string, nodes: Map<string, Element>}>} */
const lists = new WeakMap();

/** Gives an element a child for each item, and builds only those that are new. So a finger keeps
 * its button, and a tap repaints little of a large board.
 * @template T
 * @param {Element} parent @param {readonly T[]} items @param {(item: T, index: number) => Element} build
 * @param {unknown} [context] Whatever else `build` reads. All is built anew when that or the language changes. */
export function showList(parent, items, build, context) {
  const [before, key] = [lists.get(parent), JSON.stringify([context, language()])];
  const old = before?.context === key ? before : null;
  if (old?.items === items) return;
  /** @type {Map<string, Element>} */
  const nodes = new Map();
  items.forEach((item, index) => {
    let name = JSON.stringify(item);
    if (nodes.has(name)) name += `#${index}`;
    nodes.set(name, old?.nodes.get(name) ?? build(item, index));
  });
  lists.set(parent, { items, context: key, nodes });

  const buttons = () => [...parent.querySelectorAll("button, input")].filter((one) => one instanceof HTMLElement);
  const { activeElement } = document;
  const focused = parent.contains(activeElement) ? buttons().findIndex((one) => one === activeElement) : -1;
  before?.nodes.forEach((node, name) => nodes.get(name) === node || node.remove());
  let next = parent.firstElementChild;
  for (const node of nodes.values()) {
    if (node === next) next = node.nextElementSibling;
    else parent.insertBefore(node, next);
  }
  // Or Enter would seal, where a moment ago it pressed a button.
  if (focused >= 0 && !parent.contains(document.activeElement)) buttons()[focused]?.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Rebuilds all of an element's children, if their data changed.
 * @param {Element} parent @param {unknown} data @param {() => Child[]} build */
export function refill(parent, data, build) {
  const key = JSON.stringify([data, language()]);
  if (shown.get(parent) === key) return;
  shown.set(parent, key);
  parent.replaceChildren();
  fill(parent, {}, build());
}
