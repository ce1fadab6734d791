// Puts the words into the page, and lets the player choose their language.

import { html } from "./dom.js";
import { memorise } from "./memory.js";
import { word } from "./words.js";

const { tongue } = window;
const choosers = [...document.querySelectorAll("select")];
/** The latest choice, which a slow answer to an earlier one must not undo. */
let chosen = tongue.tag;

function showWords() {
  document.documentElement.lang = tongue.tag;
  memorise("spoken", tongue.tag);
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = word(element.getAttribute("data-word") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) element.setAttribute("aria-label", word(element.getAttribute("data-label") ?? ""));
  for (const chooser of choosers) chooser.value = tongue.tag;
}

/** @param {string} tag @param {() => void} changed */
function choose(tag, changed) {
  chosen = tag;
  tongue.get(`words/${tag}.json`, (words) => {
    if (tag !== chosen) return;
    if (words) {
      Object.assign(tongue, { tag, words });
      memorise("language", tag);
    }
    // If none came, this puts the choosers back.
    showWords();
    if (words) changed();
  });
}

/** @param {() => void} changed Called once the page's own words are in another language. */
export function offerLanguages(changed) {
  for (const chooser of choosers) {
    chooser.append(...tongue.offered.map(([tag, name]) => html("option", { value: tag, lang: tag }, [name])));
    chooser.addEventListener("change", () => choose(chooser.value, changed));
  }
  showWords();
}
