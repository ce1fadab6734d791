// A tab of the site in Chromium.

import { complaints, until } from "./table.js";

/** Counts the worker's unanswered messages, and keeps its latest frame. */
const WATCH = `window.Worker = class extends Worker {
  constructor(script) {
    super(script);
    window.unanswered = 0;
    this.addEventListener("message", ({ data }) => ([window.latest, window.unanswered] = [data.reply?.frame, unanswered - 1]));
  }
  postMessage(order) {
    unanswered++;
    super.postMessage(order);
  }
}`;

export class Visitor {
  /** @param {import("playwright-core").BrowserContext} context @param {string} url */
  static async open(context, url) {
    const visitor = new this();
    const page = (visitor.page = await context.newPage());
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => complaints.push(error.stack));
    await page.addInitScript(WATCH);
    await visitor.answered(() => page.goto(url));
    return visitor;
  }

  /** Does something, and waits until the worker has answered all that it was asked. @param {() => Promise<unknown>} [act] */
  async answered(act) {
    await act?.();
    await until(`an answer to ${act}`, async () => (this.frame = await this.page.evaluate("!window.unanswered && window.latest")));
  }

  reload() {
    return this.answered(() => this.page.reload());
  }

  /** @param {string} label The beginning of its name. */
  button(label) {
    return this.page.getByRole("button", { name: new RegExp(`^${label}`) }).first();
  }

  /** A click from a script has no place, so it need not wait between presses. @param {string} label */
  press(label) {
    return this.answered(() => this.button(label).evaluate((button) => button.click()));
  }

  /** @param {string} key */
  type(key) {
    return this.answered(() => this.page.keyboard.press(key));
  }

  /** @param {object | string} wish */
  ask(wish) {
    return this.answered(() => this.page.evaluate(`import(new URL("link.js", location.href)).then(({ command }) => command(${JSON.stringify(wish)}))`));
  }

  /** @param {string} address */
  go(address) {
    return this.ask({ Go: address });
  }

  /** @param {string | RegExp} words */
  sees(words) {
    return this.page.getByText(words).filter({ visible: true }).first().waitFor();
  }

  get isOver() {
    return Boolean(this.frame.scene?.stage.Over);
  }

  /** Seals what is drawn, even if that is nothing. */
  async seal() {
    await this.ask("Seal");
    if (this.frame.scene.stage.Race?.bar.Order?.seal.selected) await this.ask("Seal");
  }
}
