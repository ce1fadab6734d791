// A phone that is known only by what its page shows, with a finger that can drag and double-tap.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Phone, until } from "./table.js";

/** @typedef {[x: number, y: number]} Point */

export class Finger extends Phone {
  /** Opens the table's address and sits down.
   * @param {import("./table.js").Browser} browser @param {string} url @param {string} name @param {Point} size */
  static async seated(browser, url, name, [width, height], as = "Join") {
    const phone = await this.open(browser, url, { width, height });
    phone.page.setDefaultTimeout(20_000);
    phone.screen = await phone.page.context().newCDPSession(phone.page);
    await phone.page.getByLabel("Your name").fill(name);
    await phone.button(as).tap();
    await phone.at("#join").waitFor({ state: "hidden" });
    return phone;
  }

  /** @param {string} selector */
  at(selector) {
    return this.page.locator(selector);
  }

  /** @param {string} selector @param {string | RegExp} words */
  reads(selector, words) {
    return this.at(selector).getByText(words).first().waitFor();
  }

  /** @param {string} selector @param {number} count */
  has(selector, count) {
    return until(`${count} of ${selector}`, async () => (await this.at(selector).count()) === count);
  }

  /** @param {number} count */
  hasSteps(count) {
    return this.has("#plan .slot > g", count);
  }

  /** @param {number} round */
  async inRound(round) {
    await this.page.getByRole("heading", { name: new RegExp(`^Round ${round}\\b`) }).waitFor();
    await this.at("#seal:enabled").waitFor();
    await this.settle();
  }

  /** Waits until the page has been laid out and painted. */
  settle() {
    return this.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  }

  /** Waits until the host has answered all that was sent: it answers in order, and this last. */
  async heard() {
    const line = `heard ${(this.lines = (this.lines ?? 0) + 1)}`;
    await this.page.evaluate(`import("/link.js").then(({ command }) => command({ Say: "${line}" }))`);
    await this.at("#chat").getByText(line, { exact: true }).waitFor({ state: "attached" });
    await this.settle();
  }

  /** Where the board lies on the screen, and how large. */
  place() {
    return this.page.evaluate("(({ a, e, f }) => [a, e, f])(document.getElementById('world').getScreenCTM())");
  }

  /** @param {Point[]} points In cells, from the board's corner. @returns {Promise<Point[]>} */
  async onScreen(...points) {
    const [scale, left, top] = await this.place();
    return points.map(([x, y]) => [left + x * 88 * scale, top + y * 78 * scale]);
  }

  /** @param {string} type @param {Point[]} fingers */
  touch(type, ...fingers) {
    return this.screen.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  }

  /** @param {Point} point */
  async tapBoard(point) {
    await this.at("body > .shield").waitFor({ state: "hidden" });
    await this.page.touchscreen.tap(...(await this.onScreen(point))[0]);
  }

  /** The finger is reported only at these points. @param {Point[]} points */
  async drag(...points) {
    const [first, ...rest] = await this.onScreen(...points);
    await this.touch("touchStart", first);
    for (const point of rest) await this.touch("touchMove", point);
    await this.touch("touchEnd");
  }

  /** Taps twice on one spot. The page's timers stand still meanwhile, so the second tap is a quick
   * one however slow the machine is.
   * @param {import("playwright-core").Locator} button @param {() => Promise<unknown>} between */
  async doubleTap(button, between = () => sleep(100)) {
    await button.tap({ trial: true });
    const { x, y, width, height } = await button.boundingBox();
    await this.page.evaluate(`{
      const [wait, held] = [setTimeout, []];
      window.setTimeout = (act, delay) => (delay === 500 ? void held.push(act) : wait(act, delay));
      window.goOn = () => { window.setTimeout = wait; held.forEach((act) => act()); };
    }`);
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await between();
    await this.page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 2);
    await this.settle();
    await this.page.evaluate("goOn()");
  }

  async putTipsAway() {
    await until("the last tip", () => this.at("#got-it").tap().then(() => this.at("#tips").isHidden()));
    await this.settle();
  }

  /** Seals whatever is drawn, even if that is nothing. */
  async seal() {
    const idle = !(await this.at("#plan .slot > g").count()) && (await this.at("#plan .slot").count());
    await this.button("Seal").tap();
    if (!idle) return;
    await this.reads("#caption", "stand still");
    await this.button("Seal").tap();
  }

  /** @param {Point} size */
  async resize([width, height]) {
    await this.page.setViewportSize({ width, height });
    await this.settle();
  }

  /** @param {string} selector */
  async lacks(selector) {
    assert.equal(await this.at(selector).isVisible(), false, `${selector} is shown`);
  }
}
