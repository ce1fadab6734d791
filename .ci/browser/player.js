// Somebody at the page in any of the three engines.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { complaints, until } from "./table.js";

/** It keeps the page's latest frame, whether the host is lost, and any errors in `window.seen`. */
const WATCH = `import(new URL("link.js", location.href)).then(({ listen, command }) => {
  const seen = (window.seen = { command, errors: [] });
  addEventListener("error", ({ message }) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
  listen({ frame: (frame) => Object.assign(seen, { frame, lost: false }), lost: () => (seen.lost = true) });
})`;

/** The middle of the button with this name, once nothing covers it. */
const middleOf = (name) => `(() => {
  for (const button of document.querySelectorAll("button:enabled")) {
    if ((button.getAttribute("aria-label") ?? button.innerText).trim().split("\\n")[0] !== ${JSON.stringify(name)}) continue;
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (button.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
})()`;

export class Player {
  /** @param {string} name
   * @param {import("./drivers.js").Driver} driver */
  constructor(name, driver) {
    this.name = name;
    this.driver = driver;
  }

  /** @param {string} expression */
  async until(expression) {
    try {
      await until(`In ${this.name}, ${expression}`, () => this.driver.evaluate(`Boolean(${expression})`));
    } catch (error) {
      console.error(await this.driver.evaluate(`[document.body.innerText, ...seen.errors].join("\\n")`));
      throw error;
    }
  }

  /** @param {string} name */
  async press(name) {
    let [middle, before] = [null, null];
    // The page ignores a press on what has only just appeared or moved, as a double tap's second.
    await until(`In ${this.name}, a steady ${name}`, async () => {
      before = await this.driver.evaluate(middleOf(name));
      await sleep(600);
      middle = await this.driver.evaluate(middleOf(name));
      return middle && String(middle) === String(before);
    });
    await this.driver.click(...middle);
  }

  /** @param {string} url */
  async open(url) {
    await this.driver.goto(url);
    await this.driver.evaluate(WATCH);
  }

  /** @param {string} url */
  async join(url) {
    await this.open(url);
    assert.equal(await this.driver.evaluate("isSecureContext"), url.startsWith("https"));
    await this.until(middleOf("Join"));
    await this.driver.evaluate(`document.getElementById("name").value = "${this.name}"`);
    await this.press("Join");
    await this.until("seen.frame?.table");
  }

  /** Draws one step, to and fro beside the start. A wall may stop it, which does no harm.
   * @param {number} round */
  async draw(round) {
    await this.until(`[...document.querySelectorAll("h1, h2")].some((h) => /^Round ${round}\\b/.test(h.innerText))`);
    await this.until(`seen.frame.rounds === ${round - 1} && seen.frame.scene.board.plan`);
    const [x, y] = await this.driver.evaluate("seen.frame.scene.board.plan.action.walk[0]");
    await this.press(round % 2 ? (x ? "West" : "East") : y ? "North" : "South");
    await this.hasDrawn();
  }

  hasDrawn() {
    return this.until("!seen.lost && seen.frame?.scene.board.plan?.steps.length === 1");
  }

  async reload() {
    await this.collectErrors();
    await this.driver.reload();
    await this.driver.evaluate(WATCH);
  }

  async collectErrors() {
    complaints.push(...(await this.driver.evaluate("seen.errors")).map((error) => `${this.name}: ${error}`));
  }
}
