// What is wrong with a screen, for the eye and for a screen reader.

import axe from "axe-core";

/** Runs in the page, and lists whatever cannot be read or pressed. */
export function faults() {
  const { document, innerWidth, innerHeight, getComputedStyle, NodeFilter } = globalThis;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main:not([hidden])");
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
  const found = [];
  const fault = (element, what) => found.push(`${element.id || element.textContent.slice(0, 30)} ${what}`);

  for (const element of shown("button, h1, #podium li, #caption, #notice, #awaited, #outlook, #pane")) {
    const { left, right, top, bottom, height } = element.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) fault(element, "is off the side");
    if (element.scrollWidth > element.clientWidth + 3) fault(element, "overflows");
    if (element.matches("button") && height < 43) fault(element, "is too low to press");
    if (element.matches("#pane") && height < 110) fault(element, "is too low to see");
    if (element.closest(".scroll, #tips")) continue;
    if (top < -1 || bottom > innerHeight + 1) fault(element, "is off the screen");
    const covered = (y) => !element.contains(document.elementFromPoint((left + right) / 2, y));
    if (!element.matches("#pane") && (covered(top + 3) || covered(bottom - 3))) fault(element, "is covered");
  }
  for (const name of shown(".name")) {
    if (!name.closest("#seats, header") && name.scrollWidth > name.clientWidth) fault(name, "is cut short");
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest("svg") || !text.parentElement.checkVisibility()) continue;
    if (text.data.trim() && parseFloat(getComputedStyle(text.parentElement).fontSize) < 11) fault(text, "is too small");
    for (const { index, 0: word } of text.data.matchAll(/\p{L}{2,}/gu)) {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(`${word} breaks`);
    }
  }
  return found;
}

/** The serious faults that axe-core finds. @param {import("playwright-core").Page} page */
export async function barriers(page) {
  await page.evaluate(`void (window.axe || (() => { ${axe.source} })())`);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${target} fails ${id}`));
}
