// The page in other languages. Every screen is read in the pseudo-language, which has no plain
// letter and is 40% longer, and then each real language plays a game and solves a riddle.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { clipped, faults, untranslated } from "./faults.js";
import { tour } from "./site-screens.js";
import { Phone, RIDDLE, complaints, host, launchChromium, serveSite, shots, until } from "./table.js";
import { Visitor } from "./visitor.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Awaited<ReturnType<typeof serveSite>>} Site */

const PSEUDO = "en-XA";
const viewport = { width: 320, height: 560 };
/** They have no plain letter either. */
const NAMES = ["Вильгельмина", "小明", "Σοφία", "Дима", "Ёж", "Яна"];
/** @type {string[]} */
const OFFERED = JSON.parse(readFileSync(`${process.env.SITE}/languages.json`, "utf8")).map(([tag]) => tag);

/** @type {string[]} */
const found = [];

/** @param {Page} page @returns {Promise<string>} */
const tagOf = (page) => page.evaluate("document.documentElement.lang");

/** @param {Page} page @param {string} screen */
async function read(page, screen) {
  await page.locator("body > .shield").waitFor({ state: "hidden" });
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  const tag = await tagOf(page);
  for (const check of tag === PSEUDO ? [faults, clipped, untranslated] : [faults, clipped]) {
    found.push(...(await page.evaluate(check, NAMES)).map((fault) => `${tag} ${screen}: ${fault}`));
  }
  if (shots) await page.screenshot({ path: `${shots}/${tag}-${screen}.png`, scale: "css" });
}

/** The files of words that it has fetched. @param {Page} page @returns {Promise<string[]>} */
function fetched(page) {
  return page.evaluate(`performance.getEntriesByType("resource").flatMap(({ name }) => name.split("/words/").slice(1))`);
}

/** A phone that finds its way without reading. */
class Guest extends Phone {
  /** @param {Browser} browser @param {string} url @param {string} locale */
  static async arrive(browser, url, locale) {
    const guest = await this.open(browser, url, viewport, locale);
    await guest.page.emulateMedia({ reducedMotion: "reduce" });
    return guest;
  }

  /** @param {string} selector */
  press(selector) {
    return this.page.locator(selector).filter({ visible: true }).first().dispatchEvent("click");
  }

  /** @param {object | string} wish */
  ask(wish) {
    return this.page.evaluate(`import("/link.js").then(({ command }) => command(${JSON.stringify(wish)}))`);
  }

  /** @param {string} name */
  async sit(name, button = "#join .main") {
    await this.page.locator("#name").fill(name);
    await this.page.locator(button).evaluate((element) => element.click());
    await until(`${name}'s welcome`, () => this.frame?.table);
  }

  /** @param {string} id @param {string} screen */
  async readDialog(id, screen) {
    await this.page.locator(`main:not([hidden]) [data-opens=${id}]`).first().dispatchEvent("click");
    await read(this.page, screen);
    await this.page.keyboard.press("Escape");
  }

  /** @param {number} round */
  inRound(round) {
    return until(`round ${round}`, () => this.frame.rounds === round - 1 && this.frame.scene.stage.Race?.bar.Order);
  }

  /** Takes one step, and lays a snare if it is the Devil. @param {number} round */
  async play(round) {
    await this.inRound(round);
    if (this.board.route.length) await this.laySnare();
    await this.press(round % 2 ? "#east" : "#south");
    await this.press("#seal");
  }

  isOver() {
    return until("the game's end", () => this.frame.scene?.stage.Over);
  }
}

/** @param {Browser} browser */
async function party(browser) {
  const table = await host("--web --seats guest,guest,devil=guest --preset runes --round-limit 2 --seed tongues");
  const mortal = await Guest.arrive(browser, `${table.url(1).split("#")[0]}#ZZZZZZ`, PSEUDO);
  await read(mortal.page, "join");
  await mortal.readDialog("help", "join-help");
  await mortal.page.locator("#join .main").click();
  await mortal.page.locator("#refusal").waitFor();
  await read(mortal.page, "refused");
  await mortal.page.locator("#code").fill(table.link.split("#")[1]);
  await mortal.sit(NAMES[0]);
  await read(mortal.page, "lobby-alone");
  const others = await Promise.all([2, 3, 4].map((number) => Guest.arrive(browser, table.url(number), PSEUDO)));
  const [second, third, watcher] = others;
  await second.sit(NAMES[1]);
  await third.sit(NAMES[2]);
  await watcher.sit(NAMES[3], "#watch");
  const players = [mortal, second, third];
  await second.ask({ Say: NAMES[4] });
  await mortal.ask({ Ask: { Manage: { Match: true } } });
  await until("the match", () => watcher.frame.table.standing.length);
  await read(mortal.page, "lobby");
  await read(watcher.page, "lobby-watching");
  await mortal.readDialog("talk", "chat");

  for (const game of [1, 2, 3]) {
    for (const player of players) await (game === 1 ? player.ask({ Ask: { Ready: true } }) : player.press("#next-game .main"));
    await Promise.all(players.map((player) => player.inRound(1)));
    const devil = players.find((player) => player.board.route.length);
    const walker = players.find((player) => player !== devil);
    for (const round of [1, 2]) {
      await Promise.all(players.map((player) => player.inRound(round)));
      if (game === 1) for (const [role, guest] of Object.entries({ mortal: walker, devil, watching: watcher })) await read(guest.page, `${role}-${round}`);
      if (game === 1 && round === 2) await lookRound(mortal, walker, devil);
      await walker.play(round);
      if (game === 1) await walker.page.locator("#plan .wax").waitFor().then(() => read(walker.page, "sealed"));
      await Promise.all(players.filter((player) => player !== walker).map((player) => player.play(round)));
    }
    await Promise.all([...players, watcher].map((guest) => guest.isOver()));
    await read(mortal.page, game === 3 ? "podium" : "result");
    if (game === 1) await read(watcher.page, "result-watching");
  }
  await table.kill();
  await mortal.page.locator("#lost").waitFor();
  await read(mortal.page, "lost");
}

/** The dialogs, the tools and a pause. @param {Guest} first @param {Guest} mortal @param {Guest} devil */
async function lookRound(first, mortal, devil) {
  await devil.readDialog("help", "help");
  await first.readDialog("menu", "menu");
  for (const [tool, guest] of Object.entries({ pencil: mortal, illusion: devil })) {
    await guest.ask({ Key: "Mark" });
    await until(`the ${tool}`, () => guest.frame.scene.stage.Race.clicks.aim === "Edge");
    await read(guest.page, tool);
    await guest.ask({ Key: "Back" });
  }
  for (const paused of [true, false]) {
    await first.ask({ Ask: { Manage: { Pause: paused } } });
    await until("the pause", () => [first, mortal, devil].every((guest) => guest.frame.scene.stage.Race.paused === paused));
    if (paused) await read(first.page, "paused");
  }
}

/** @param {Browser} browser @param {Site} site */
async function site(browser, { url }) {
  const visitor = await Visitor.open(await browser.newContext({ viewport, locale: PSEUDO, reducedMotion: "reduce" }), url);
  await tour(visitor, (screen) => read(visitor.page, `site-${screen}`));
}

/** A phone follows its browser until it is told otherwise. @param {Browser} browser */
async function choosing(browser) {
  const table = await host("--web --seats guest,guest --seed tongues");
  const stranger = await Guest.arrive(browser, table.url(1), "tlh");
  assert.deepEqual([await tagOf(stranger.page), await fetched(stranger.page)], ["en", ["en.json"]]);
  assert.deepEqual(await stranger.page.locator("#join option").evaluateAll((all) => all.map(({ value }) => value)), OFFERED);
  await stranger.page.locator("#join select").selectOption(OFFERED.at(-1));
  await until("the choice", async () => (await tagOf(stranger.page)) === OFFERED.at(-1));

  const guest = await Guest.arrive(browser, table.url(2), PSEUDO);
  await guest.sit(NAMES[0]);
  await guest.ask({ Ask: { Ready: true } });
  await stranger.sit(" ");
  const nameless = await stranger.page.evaluate(`import("/words.js").then(({ word }) => word("page-nameless"))`);
  await guest.page.getByText(nameless).first().waitFor();
  await stranger.ask({ Ask: { Ready: true } });
  await guest.inRound(1);
  await read(guest.page, "two-seats");
  await guest.press("#east");
  await guest.press(".burger");
  await guest.page.locator("#menu select").selectOption("en");
  await guest.button("Close").tap();
  await guest.awaitRound(1);
  assert.equal(guest.board.plan.steps.length, 1, "the change cost the order");
  await guest.page.reload();
  await guest.awaitRound(1);
  await table.kill();

  const deaf = await (await browser.newContext({ locale: PSEUDO })).newPage();
  const again = await host("--web --seats guest --seed tongues");
  await deaf.route(`**/${PSEUDO}.json`, (route) => route.abort());
  await deaf.goto(again.url(3));
  await deaf.getByRole("button", { name: "Join" }).waitFor();
  await again.kill();
}

/** One table, with a phone in each language. @param {Browser} browser */
async function babel(browser) {
  for (let first = 0; first < OFFERED.length; first += NAMES.length) {
    const tags = OFFERED.slice(first, first + NAMES.length);
    const table = await host(`--web --seats ${tags.map(() => "guest")} --preset runes --round-limit 2 --seed tongues`);
    const guests = await Promise.all(tags.map((tag, at) => Guest.arrive(browser, table.url(at + 1), `${tag.split("-")[0]}-CH`)));
    const all = (act) => Promise.all(guests.map(act));
    await all(async (guest, at) => {
      assert.deepEqual([await tagOf(guest.page), await fetched(guest.page)], [tags[at], [`${tags[at]}.json`]]);
      await read(guest.page, "join");
      await guest.sit(NAMES[at]);
    });
    await all((guest) => read(guest.page, "lobby"));
    await all((guest) => guest.ask({ Ask: { Ready: true } }));
    await all((guest) => guest.play(1));
    await all((guest) => guest.inRound(2).then(() => read(guest.page, "game")));
    assert.equal(new Set(guests.map(({ frame }) => frame.table.leave.label)).size, tags.length, "two phones read the same");
    await all((guest) => guest.play(2));
    await all((guest) => guest.isOver().then(() => read(guest.page, "result")));
    await table.kill();
  }
}

/** Each language is chosen on the first screen, and after that one visit it works with no server.
 * @param {Browser} browser @param {Site} site */
async function riddles(browser, { url, stop }) {
  const visitors = [];
  for (const tag of OFFERED) {
    const visitor = await Visitor.open(await browser.newContext({ viewport, locale: "tlh", reducedMotion: "reduce" }), url);
    await visitor.page.locator("#sheet select").selectOption(tag);
    const files = [`${tag}.ftl`, `${tag}.json`];
    // It spoke English first, and may have had the time to keep that.
    const isLater = (file) => !file.startsWith("en.") || tag === "en";
    const kept = `caches.keys().then(([name]) => caches.open(name)).then((shelf) => shelf.keys()).then((all) => all.flatMap(({ url }) => url.split("/words/").slice(1)))`;
    await visitor.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await until(`keeping only ${files}`, async () => `${(await visitor.page.evaluate(kept)).filter(isLater).sort()}` === `${files}`);
    await visitor.answered();
    await read(visitor.page, "site-first");
    visitors.push(visitor);
  }
  assert.equal(new Set(visitors.map(({ frame }) => JSON.stringify(frame))).size, OFFERED.length, "two languages read the same");
  stop();
  for (const [at, visitor] of visitors.entries()) {
    const online = visitor.frame;
    await visitor.reload();
    assert.deepEqual([await tagOf(visitor.page), visitor.frame], [OFFERED[at], online]);
    await visitor.go(`riddle/${RIDDLE.code}`);
    for (const way of RIDDLE.way) await visitor.ask({ Key: { Step: way } });
    await read(visitor.page, "site-riddle");
    await visitor.ask({ Set: ["walk", ""] });
    await visitor.sees("★★★");
    await read(visitor.page, "site-riddle-solved");
  }
}

/** Further arguments name the trials to run. */
const wanted = process.argv.slice(4);
const [browser, served] = [await launchChromium(), await serveSite()];
try {
  for (const [name, trial] of Object.entries({ party, site, choosing, babel, riddles })) {
    if (wanted.length && !wanted.includes(name)) continue;
    const began = Date.now();
    await trial(browser, served);
    for (const context of browser.contexts()) await context.close();
    console.log(`${name} took ${Math.round((Date.now() - began) / 1000)} s.`);
  }
} finally {
  new Set(found).forEach((fault) => console.error(fault));
  await browser.close();
}
assert.equal(found.length, 0, "something is untranslated or clipped");
assert.deepEqual(complaints, []);
