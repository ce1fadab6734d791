// Catches the second tap of a double tap, which would hit whatever the first one brought there.
// For a moment, an unseen patch lies where the first tap fell. Nothing else is held up.

import { html } from "./dom.js";

/** The longest that a common system lets a double tap take, in milliseconds. */
const DOUBLE_TAP = 500;

// An open dialog lies over all else, so each has its own.
const patches = [document.body, ...document.querySelectorAll("dialog")].map((parent) => {
  const patch = parent.appendChild(html("div", { class: "shield", hidden: "" }));
  // A phone moves a tap to the nearest thing that listens for one.
  patch.addEventListener("click", (event) => event.stopPropagation());
  patch.addEventListener("mousedown", (event) => event.preventDefault());
  return patch;
});
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @type {MouseEvent | null} */
let lastTap = null;

/** @param {MouseEvent} tap @param {number} [milliseconds] */
export function shield({ clientX, clientY }, milliseconds = DOUBLE_TAP) {
  for (const patch of patches) {
    Object.assign(patch.style, { left: `${clientX}px`, top: `${clientY}px` });
    patch.hidden = false;
  }
  clearTimeout(timer);
  timer = setTimeout(() => patches.forEach((patch) => (patch.hidden = true)), milliseconds);
}

/** A new round or screen has come, so even a tap that could be repeated now means something else. */
export function shieldLastTap() {
  const left = lastTap ? lastTap.timeStamp + DOUBLE_TAP - performance.now() : 0;
  if (lastTap && left > 0 && patches[0].hidden) shield(lastTap, left);
}

addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  // A key's click has no count, and no place.
  if (!event.detail) return;
  lastTap = event;
  if (!button) return;
  if (!button.hasAttribute("data-repeats")) shield(event);
  // Or Enter would press it again, with no ring to say so.
  button.blur();
}, { capture: true });
