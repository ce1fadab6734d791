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
    // Chinese may break anywhere.
    for (const { index, 0: word } of text.data.matchAll(/[^\P{L}\p{sc=Han}]{2,}/gu)) {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(`${word} breaks`);
    }
  }
  return found;
}

/** Runs in the page, and lists the words that are cut off. Only what was typed may be.
 * @param {string[]} typed */
export function clipped(typed) {
  const { document, innerWidth, innerHeight, getComputedStyle, NodeFilter } = globalThis;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const [found, texts] = [[], document.createTreeWalker(root, NodeFilter.SHOW_TEXT)];
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, document.createRange()];
    const isUnseen = text.parentElement.closest("svg, select, .unseen, #toast, #seats.crowded small") || !text.parentElement.checkVisibility({ visibilityProperty: true });
    if (isUnseen || !text.data.trim() || typed.includes(text.data)) continue;
    range.selectNodeContents(text);
    const own = range.getBoundingClientRect();
    // Letters' boxes are taller than a tight line.
    const slack = parseFloat(getComputedStyle(text.parentElement).fontSize) / 4;
    let scrolls = false;
    const leaves = (box) => own.left < box.left - 1 || own.right > box.right + 1 || (!scrolls && (own.top < box.top - slack || own.bottom > box.bottom + slack));
    let isCut = false;
    for (let holder = text.parentElement; holder; holder = holder.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      scrolls ||= overflowY === "auto";
      if (overflowX !== "visible" || holder.matches("button, li, #plan")) isCut ||= leaves(holder.getBoundingClientRect());
    }
    if (isCut || leaves({ left: 0, top: 0, right: innerWidth, bottom: innerHeight })) found.push(`"${text.data.slice(0, 40)}" is cut off in #${text.parentElement.closest("[id]")?.id}`);
  }
  for (const holder of [document.documentElement, root, ...root.querySelectorAll(".scroll, .page, #words, #tip-list")]) {
    if (holder.scrollWidth > holder.clientWidth + 1) found.push(`${holder.id || holder.className || holder.tagName} scrolls sideways`);
  }
  return found;
}

/** Runs in the page, in the pseudo-language, and lists all that has two plain letters in a row. */
export function untranslated() {
  const { document, getComputedStyle } = globalThis;
  const said = [document.title];
  for (const element of document.body.querySelectorAll(":not(noscript, option, [hidden], [hidden] *)")) {
    said.push(...[...element.childNodes].map((child) => child.data), element.matches("textarea") && element.value);
    said.push(...["aria-label", "aria-valuetext", "title", "alt", "placeholder"].map((name) => element.getAttribute(name)));
    said.push(...["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/^"(.*)"/)?.[1]));
  }
  // Links, riddles' codes, cells and the circles' numerals.
  const signs = /http\S+|\b[A-Z]\d+x\d+\w*-[0-9A-Z]+|\b[A-Z]{1,2}\d+\b|^[IVX]+ /g;
  return said.filter((words) => words && /[A-Za-z]{2}/.test(words.replace(signs, ""))).map((words) => `"${words}" is untranslated`);
}

/** The serious faults that axe-core finds. @param {import("playwright-core").Page} page */
export async function barriers(page) {
  await page.evaluate(`void (window.axe || (() => { ${axe.source} })())`);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${target} fails ${id}`));
}
