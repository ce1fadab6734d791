// The page in the hand: learning, drawing, double taps, the keyboard, and every screen at every size.

import assert from "node:assert/strict";
import { drawing, largeBoard } from "./hand-board.js";
import { arriving, keyboard, talking } from "./hand-page.js";
import { screens } from "./hand-screens.js";
import { complaints, launchChromium } from "./table.js";

const trials = { arriving, drawing, largeBoard, keyboard, talking, screens };
/** Further arguments name the trials to run. */
const wanted = process.argv.slice(4);

const browser = await launchChromium();
try {
  for (const [name, trial] of Object.entries(trials)) {
    if (wanted.length && !wanted.includes(name)) continue;
    const began = Date.now();
    await trial(browser);
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(complaints, []);
    console.log(`${name} passed in ${Math.round((Date.now() - began) / 1000)} s.`);
  }
} finally {
  await browser.close();
}
