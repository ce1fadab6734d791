// Buttons, from the host's data, and the rows of people that they stand in.

import { portrait } from "./art.js";
import { byId, html, showList } from "./dom.js";
import { same } from "./grid.js";
import { command } from "./link.js";
import "./shield.js";

/** @type {WeakMap<EventTarget, Control<Wish>>} */
const controls = new WeakMap();
/** Whether the last press asked the host for something, which it may have queried. */
let asked = false;

/** Whether a second tap means a second press. @param {Wish} wish */
function repeats(wish) {
  return same(wish, { Key: "UndoMark" }) || (typeof wish === "object" && "Review" in wish && wish.Review !== "Retry");
}

/** Makes a button stand for a control. @param {HTMLElement} element @param {Control<Wish>} control */
export function dress(element, control) {
  if (same(controls.get(element), control)) return element;
  controls.set(element, control);
  element.textContent = control.label;
  element.removeAttribute("data-word");
  element.title = control.hint ?? "";
  element.classList.toggle("main", control.main);
  element.toggleAttribute("disabled", !control.enabled);
  if (control.selected) element.setAttribute("aria-pressed", "true");
  else element.removeAttribute("aria-pressed");
  // A sign is no name.
  if (control.hint && !/\p{L}|\d/u.test(control.label)) element.setAttribute("aria-label", control.hint);
  if (repeats(control.command)) element.setAttribute("data-repeats", "");
  return element;
}

/** @param {Control<Wish>} control */
export function button(control) {
  return dress(html("button", { type: "button" }), control);
}

/** @param {string} id @param {Control<Wish>[]} list */
export function showButtons(id, list) {
  showList(byId(id), list, button);
  byId(id).hidden = !list.length;
}

/** A name stays on one line, in smaller letters if it is long. @param {string} name */
export function nameOf(name) {
  return html("bdi", { class: [...name].length > 11 ? "name long" : "name" }, [name]);
}

/** @param {Look | null} look @param {string | Node} title @param {string} detail
 * @param {import("./dom.js").Child} [badge] @param {Control[]} [list] */
export function personRow(look, title, detail, badge, list = []) {
  const words = html("div", { class: "about" }, [html("b", {}, [title]), html("small", {}, [detail])]);
  const buttons = list.length > 0 && html("div", { class: "row" }, list.map(button));
  return html("li", {}, [look && portrait(look), words, badge, buttons]);
}

/** "Are you sure?" is answered with no by whatever else is done. */
function withdraw() {
  if (asked) command("Cancel");
  asked = false;
}

addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element && target.closest("button");
  const wish = pressed ? controls.get(pressed)?.command : undefined;
  if (wish === "GiveUp" || (typeof wish === "object" && "Ask" in wish)) asked = true;
  else withdraw();
  if (wish) command(wish);
});
byId("menu").addEventListener("cancel", withdraw);
