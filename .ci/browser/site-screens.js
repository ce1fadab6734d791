// Every screen of the site, measured at each size and checked by axe-core.

import assert from "node:assert/strict";
import { barriers, faults } from "./faults.js";
import { RIDDLE, raceLink, shots } from "./table.js";
import { Visitor } from "./visitor.js";

const SIZES = [[320, 560], [360, 640], [1280, 800]];

/** @param {import("playwright-core").Browser} browser @param {{url: string}} site */
export async function screens(browser, { url }) {
  const context = await browser.newContext({ reducedMotion: "reduce" });
  const visitor = await Visitor.open(context, url);
  const [{ page }, found] = [visitor, []];
  const measure = async (screen) => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
      found.push(...(await page.evaluate(faults)).map((fault) => `${screen} at ${width}: ${fault}`));
      if (shots) await page.screenshot({ path: `${shots}/site-${screen}-${width}.png` });
    }
    found.push(...(await barriers(page)).map((fault) => `${screen}: ${fault}`));
  };
  await tour(visitor, measure);
  assert.deepEqual(found, []);
}

/** Opens each screen in turn, in any language.
 * @param {Visitor} visitor @param {(screen: string) => Promise<void>} measure */
export async function tour(visitor, measure) {
  const { page } = visitor;
  const visit = async (address, screen = address) => visitor.go(address).then(() => measure(screen));
  const loseIdly = async () => {
    while (!visitor.isOver) await visitor.seal();
  };

  await measure("first");
  for (const address of ["ai", "hot-seat", "riddles", "descent"]) await visit(address);
  await visit("descent/2", "circle");
  await visit("riddle/E4x4-7P4ES12", "damaged");
  await visit("challenge/zeros", "lesson");
  await visitor.ask({ Cell: [3, 1] });
  await visitor.seal();
  await measure("award");

  await visit("riddle/T5x5-9W4199X", "riddle");
  await visitor.ask({ Key: "Hint" });
  await measure("riddle-hint");
  await visitor.go(`riddle/${RIDDLE.code}`);
  for (const way of RIDDLE.way) await visitor.ask({ Key: { Step: way } });
  await visitor.ask({ Set: ["walk", ""] });
  await measure("riddle-solved");
  await page.locator("#panel-actions button").last().click();
  await page.locator("body > .shield").waitFor({ state: "hidden" });
  await measure("share");
  await page.keyboard.press("Escape");

  await visit(raceLink("runes/p-65-d60/screens"), "race-link");
  await visitor.ask({ Set: ["start", ""] });
  await visitor.ask({ Key: "Hint" });
  await visitor.seal();
  await visitor.ask({ Key: "Hint" });
  await measure("game");
  for (const id of ["menu", "help"]) {
    await page.locator(`#game [data-opens=${id}]`).dispatchEvent("click");
    await measure(id);
    await page.keyboard.press("Escape");
  }
  const game = new URL(page.url()).hash;
  await visit("continue");
  await visitor.go(game);
  await loseIdly();
  await measure("end");
  await visitor.ask({ Leave: "Retry" });
  await visitor.seal();
  await measure("second-chance");
  await visitor.go(game);
  await visitor.ask({ Leave: "Review" });
  await visitor.ask({ Review: { GoTo: 2 } });
  await visitor.ask({ Review: { Blind: true } });
  await measure("review");
  await visitor.ask({ Review: { Page: "Summary" } });
  await measure("review-summary");
  for (const address of ["today", "records"]) await visit(address);

  await visitor.go(raceLink("runes/65-85-dp/screens"));
  await visitor.ask({ Set: ["start", ""] });
  await visitor.ask({ Snare: [1, 1] });
  await visitor.seal();
  await visitor.ask({ Snare: [3, 2] });
  await measure("devil");
  await visitor.go(raceLink("runes/p-p-d60/screens"));
  await visitor.ask({ Set: ["start", ""] });
  await measure("cover");
}
