// The order's buttons keep their places in every language, so a long label gets smaller letters.

import { byId } from "./dom.js";

/** In pixels. */
const SMALLEST = 11;

/** @param {HTMLElement} box */
function fit(box) {
  box.style.fontSize = "";
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (size > SMALLEST && (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2)) box.style.fontSize = `${--size}px`;
}

const boxes = ["tools", "undo", "swap", "seal"].map(byId);
for (const box of boxes) new MutationObserver(() => fit(box)).observe(box, { childList: true });
// The tools' row is as wide as all of them, and no letters change its size.
new ResizeObserver(() => requestAnimationFrame(() => boxes.forEach(fit))).observe(byId("tools"));
