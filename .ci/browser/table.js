// What the browser scripts share: a host to play at, and phones in Chromium. Run them through
// `run`, which gives them a network of their own, where phone N reaches the host at 10.77.0.N.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { chromium } from "playwright-core";

/** @typedef {import("node:child_process").ChildProcess} Child */
/** @typedef {import("playwright-core").Browser} Browser */

export const [program, shots] = process.argv.slice(2);
export const folder = mkdtempSync(`${tmpdir()}/party-`);
/** The Descent's first riddle, and the way that its clues prove. */
export const RIDDLE = { code: "E4x4-7P4ES11", way: ["East", "East", "South", "South", "South", "East"] };
/** The pages' errors. A script ends by asserting that there are none.
 * @type {string[]} */
export const complaints = [];
/** @type {Child[]} */
const children = [];

process.on("exit", () => {
  complaints.forEach((complaint) => console.error(complaint));
  children.forEach((child) => child.kill("SIGKILL"));
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** @param {string} name */
export function which(name) {
  return execFileSync("which", [name], { encoding: "utf8" }).trim();
}

/** Runs the game, with a folder of this name as its own.
 * @param {string} home
 * @param {string} flags */
export function run(home, flags) {
  const env = { ...process.env, DEVILS_LABYRINTH_HOME: `${folder}/${home}` };
  return start(program, flags.split(" ").filter(Boolean), { env, stdio: ["ignore", "pipe", "inherit"] });
}

/** @param {string} command
 * @param {string[]} flags
 * @param {import("node:child_process").SpawnOptions} options */
export function start(command, flags, options) {
  const child = spawn(command, flags, options);
  children.push(child);
  // It is killed when the script ends, and must not keep it from ending.
  child.unref();
  child.stdout?.unref();
  return child;
}

/** A headless table.
 * @param {string} flags */
export async function host(flags) {
  const child = run("host", `host --headless --json --no-announce ${flags}`);
  child.ref();
  const [line] = await once(createInterface(child.stdout), "line");
  child.unref();
  const url = new URL(JSON.parse(line).url);
  return {
    link: url.href,
    /** The printed address, as that phone reaches it.
     * @param {number} number */
    url: (number) => `http://10.77.0.${number}:${url.port}/${url.hash}`,
    async kill() {
      child.ref();
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}

/** @param {string} what
 * @param {() => unknown} holds */
export async function until(what, holds) {
  for (const began = Date.now(); !(await holds()); await sleep(50)) {
    assert.ok(Date.now() - began < 60_000, `${what} never happened`);
  }
}

/** Serves a copy of the built site in a sub-folder, from a plain file server. Loopback counts as
 * secure, as a real site is. */
export async function serveSite() {
  const [files, url] = [`${folder}/www/games/maze`, "http://127.0.0.1:8123/games/maze/"];
  cpSync(process.env.SITE, files, { recursive: true });
  const server = start("python3", ["-m", "http.server", "8123", "--bind", "127.0.0.1", "--directory", `${folder}/www`], { stdio: "ignore" });
  await until("the file server", () => fetch(url).then(({ ok }) => ok, () => false));
  return { files, url, stop: () => server.kill("SIGKILL") };
}

/** A link to a race, as the site writes it. @param {string} race Its preset, seats and seed. */
export function raceLink(race) {
  return `#race/${race}/${(crc32(`race/${race}`) >>> 16).toString(16).padStart(4, "0")}`;
}

/** Drops all that is sent to these phones' addresses, and gives the way to mend that.
 * @param {number[]} numbers */
export function cutOff(...numbers) {
  const addresses = numbers.map((number) => `10.77.0.${number}`);
  const chain = `type filter hook input priority 0; ip daddr { ${addresses} } drop;`;
  execFileSync("nft", [`table ip cut { chain in { ${chain} }; }`]);
  return () => execFileSync("nft", ["delete table ip cut"]);
}

export function launchChromium() {
  const args = ["--no-proxy-server", "--disable-background-networking"];
  return chromium.launch({ executablePath: which("chromium"), args });
}

/** A touch screen in Chromium, whose `frame` is the latest that its page was given. */
export class Phone {
  /** @param {Browser} browser
   * @param {string} url
   * @param {{width: number, height: number}} viewport
   * @param {string} [locale] */
  static async open(browser, url, viewport, locale = "en-US") {
    const phone = new this();
    const context = await browser.newContext({ viewport, locale, hasTouch: true, isMobile: true, deviceScaleFactor: shots ? 2 : 1 });
    const page = (phone.page = await context.newPage());
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("console", (line) => /Security Policy|attribute/.test(line.text()) && complaints.push(line.text()));
    await page.exposeFunction("showFrame", (json) => (phone.frame = JSON.parse(json)));
    await page.addInitScript(`addEventListener("load", async () =>
      (await import("/link.js")).listen({ frame: (frame) => showFrame(JSON.stringify(frame)), lost() {} }))`);
    const sizes = [];
    const count = (request) => request.url().startsWith("http") && sizes.push(request.sizes());
    page.on("requestfinished", count);
    await page.goto(url);
    await page.locator("#join .main").waitFor();
    page.off("requestfinished", count);
    assert.equal(await page.evaluate("isSecureContext"), false);
    /** The bytes of its first visit. */
    phone.loaded = (await Promise.all(sizes)).reduce((sum, s) => sum + s.responseBodySize + s.responseHeadersSize, 0);
    return phone;
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** @param {string} name */
  async join(name, as = "Join") {
    await this.page.getByLabel("Your name").fill(name);
    await this.button(as).tap();
    await until(`${name}'s welcome`, () => this.frame?.table);
  }

  /** A Devil who has used neither snare nor illusion is asked whether he means it. */
  laySnare() {
    return this.page.evaluate(`import("/link.js").then(({ command }) => command({ Snare: [3, 3] }))`);
  }

  get board() {
    return this.frame.scene.board;
  }

  /** @param {number} round */
  async awaitRound(round) {
    await this.page.getByRole("heading", { name: `Round ${round}`, exact: true }).waitFor();
    await this.page.locator("#lost").waitFor({ state: "hidden" });
    await until("the order's bar", () => this.frame.rounds === round - 1 && this.frame.scene.stage.Race.bar.Order);
  }

  /** @param {string} name */
  async shot(name) {
    if (shots) await sleep(1100).then(() => this.page.screenshot({ path: `${shots}/${name}.png` }));
  }
}
