// Chromium, Firefox and WebKit play one game together, through a reload, a long thought, a minute
// offline and a killed host.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ENGINES } from "./drivers.js";
import { complaints, cutOff, folder, host, until } from "./table.js";

const ROUNDS = 5;
/** The page is back within five seconds. The rest is for three browsers on a busy machine. */
const BACK_WITHIN = 10_000;

/** It keeps the page's latest frame, whether the host is lost, and any errors in `window.seen`. */
const WATCH = `import("/link.js").then(({ listen, command }) => {
  const seen = (window.seen = { command, errors: [] });
  addEventListener("error", ({ message }) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
  listen({ frame: (frame) => Object.assign(seen, { frame, lost: false }), lost: () => (seen.lost = true) });
})`;

/** The middle of the button with this name, once nothing covers it. */
const middleOf = (name) => `(() => {
  for (const button of document.querySelectorAll("button:enabled")) {
    if ((button.getAttribute("aria-label") ?? button.innerText).trim() !== ${JSON.stringify(name)}) continue;
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (button.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
})()`;

class Player {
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
  async join(url) {
    await this.driver.goto(url);
    await this.driver.evaluate(WATCH);
    assert.equal(await this.driver.evaluate("isSecureContext"), false);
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

/** @type {Player[]} */
const players = [];
/** @param {(player: Player, index: number) => unknown} act */
const all = (act) => Promise.all(players.map(act));

async function think() {
  const news = () => all(({ driver }) => driver.evaluate("JSON.stringify(seen.frame.table.chat)"));
  const before = await news();
  await sleep(21_000);
  assert.deepEqual(await news(), before, "someone was cut off for thinking");
}

async function offline() {
  const mend = cutOff(1, 2, 3);
  await all(({ name, driver }) => driver.evaluate(`seen.command({ Say: "${name} was offline" })`));
  await Promise.all([sleep(60_000), all((player) => player.until("seen.lost"))]);
  mend();
  const mended = Date.now();
  await all(async (player) => {
    await player.until("!seen.lost");
    console.log(`${player.name} was back ${Date.now() - mended} ms after the network.`);
    assert.ok(Date.now() - mended < BACK_WITHIN);
    await player.until(`seen.frame.table.chat.filter(({ text }) => text === "${player.name} was offline").length === 1`);
  });
}

try {
  let table = await host(`--web --seats guest,guest,guest --preset runes --round-limit ${ROUNDS} --seed engines --save ${folder}/save`);
  for (const [name, launch] of Object.entries(ENGINES)) players.push(new Player(name, await launch()));
  await all((player, index) => player.join(table.url(index + 1)));
  await all((player) => player.press("Ready"));
  const mishaps = {
    1: () => all((player) => player.reload()),
    2: think,
    3: offline,
    4: async () => {
      await table.kill();
      await all((player) => player.until("seen.lost"));
      table = await host(`--resume ${folder}/save`);
    },
  };
  for (let round = 1; round <= ROUNDS; round++) {
    await all((player) => player.draw(round));
    await mishaps[round]?.();
    await all((player) => player.hasDrawn());
    await all((player) => player.press("Seal"));
  }
  await all((player) => player.until("seen.frame.scene.stage.Over"));
  await all((player) => player.collectErrors());
  assert.deepEqual(complaints, []);
  console.log(`${Object.keys(ENGINES).join(", ")} played a game together.`);
} finally {
  await all(({ driver }) => driver.close());
}
