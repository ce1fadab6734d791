// The site beyond the happy path: no mouse, no network, an update, two tabs, and storage that fails.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { RIDDLE, folder, raceLink, until } from "./table.js";
import { Visitor } from "./visitor.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {Awaited<ReturnType<import("./table.js").serveSite>>} Site */

const ARROWS = { North: "ArrowUp", East: "ArrowRight", South: "ArrowDown", West: "ArrowLeft" };

/** @param {Visitor} visitor */
async function solve(visitor) {
  await visitor.go(`riddle/${RIDDLE.code}`);
  for (const way of RIDDLE.way) await visitor.type(ARROWS[way]);
  await visitor.page.keyboard.press("Enter");
  await visitor.sees("★★★ in");
}

/** @param {Browser} browser @param {Site} site */
export async function byKeyboard(browser, { url }) {
  const visitor = await Visitor.open(await browser.newContext(), url + raceLink("quick/p-65-d60/heard"));
  const { page } = visitor;
  const hears = (words) => until(`"${words}"`, async () => words.test(await page.locator("#spoken").textContent()));
  while (!(await visitor.button("Start").evaluate((start) => start.matches(":focus")))) await page.keyboard.press("Tab");
  await visitor.type("Enter");
  await hears(/A1\. Rune \d\. You, the Pilgrim\. The Cartographer\. The Devil\. North: rim\. East: \w+/);
  await page.keyboard.press("Shift+ArrowRight");
  await hears(/^B1\. /);
  await visitor.type("Space");
  await hears(/step.*\. B1\. /);
  await visitor.type("KeyE");
  await hears(/^A1\. (East|South): /);
  await visitor.type("Escape");
  while (!visitor.isOver) {
    const round = visitor.frame.rounds + 1;
    await visitor.type("KeyH");
    while (visitor.frame.rounds < round) await visitor.type("Enter");
    if (!visitor.isOver) await hears(new RegExp(`^Round ${round}\\..* The Cartographer: .* The Devil: `));
  }
  assert.match(await page.locator("#caption[role=status]").textContent(), /reached the gate/);
  await solve(visitor);
}

/** Nothing of one screen stays on the next. @param {Browser} browser @param {Site} site */
export async function leftovers(browser, { url }) {
  const visitor = await Visitor.open(await browser.newContext(), url + raceLink("runes/65-p-dp/leftovers"));
  const { page } = visitor;
  const spoken = () => page.locator("#spoken").textContent();
  const uncover = async () => {
    await page.locator("#cover .main").focus();
    await visitor.type("Enter");
    assert.equal(await page.evaluate("document.activeElement.id"), "view");
  };
  await visitor.press("Start");
  await uncover();
  await visitor.seal();
  await uncover();
  await visitor.type("KeyE");
  const { x, y, width, height } = await page.evaluate("(({ a, e, f }) => ({ x: e, y: f, width: 88 * a, height: 78 * a }))(document.getElementById('world').getScreenCTM())");
  await visitor.answered(() => page.mouse.click(x + 0.5 * width, y + 2 * height));
  await visitor.sees("Not allowed");
  assert.match(await spoken(), /^A2\. South: /);

  await visitor.press("Menu");
  await visitor.press("Give up");
  await visitor.press("Are you sure");
  await page.locator("#menu").waitFor({ state: "hidden" });
  await solve(visitor);
  await page.locator("#panel-actions button").last().click();
  await page.locator("#shared").waitFor();
  await page.goBack();
  await page.locator("#shared").waitFor({ state: "hidden" });
  await visitor.go("records");
  assert.equal(await spoken(), "");
}

/** @param {Browser} browser @param {Site} site */
export async function twoTabs(browser, { url }) {
  const context = await browser.newContext();
  const one = await Visitor.open(context, `${url}#ai`);
  await one.press("Start");
  const other = await Visitor.open(context, one.page.url());
  await one.seal();
  await other.ask("Seal");
  await other.seal();
  await one.ask("Tick");
  assert.deepEqual([one.frame.rounds, other.frame.rounds], [2, 2]);
  await one.go("records");
  await Promise.all([solve(other), one.ask({ Set: ["name", "Zoë"] })]);
  const profile = await exported(one);
  assert.ok(profile.includes(RIDDLE.code) && profile.includes("Zoë"));
}

/** @param {Visitor} visitor */
async function exported(visitor) {
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.button("Export").click()]);
  return readFileSync(await download.path(), "utf8");
}

/** A profile that the desktop wrote comes back with all that it had. @param {Browser} browser @param {Site} site */
export async function carrying(browser, { url }) {
  const [visitor, sample] = [await Visitor.open(await browser.newContext(), `${url}#records`), readFileSync("tests/samples/0.3.0/mistakes.profile", "utf8")];
  const bring = async (bytes, answer) => {
    writeFileSync(`${folder}/brought`, bytes);
    await visitor.page.locator("input[type=file]").setInputFiles(`${folder}/brought`);
    await visitor.sees(answer);
  };
  await bring(sample.slice(0, -20), "cut short or damaged");
  await bring(Buffer.from(`\ufeff${sample}`, "utf16le"), "are imported");
  await bring(sample, "already has all");
  await visitor.reload();
  assert.equal(await exported(visitor), sample);
}

/** @param {Browser} browser @param {Site} site */
export async function refusedStorage(browser, { url }) {
  const context = await browser.newContext();
  const visitor = await Visitor.open(context, `${url}#ai`);
  const [tools, { origin }] = [await context.newCDPSession(visitor.page), new URL(url)];
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await visitor.press("Start");
  await visitor.sees("storage is full");
  await visitor.seal();
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await visitor.page.locator("#trouble").waitFor({ state: "hidden" });
  await tools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await visitor.seal();
  await visitor.sees("written it all back");
  await visitor.reload();
  await visitor.sees("Round 3");

  const strict = await browser.newContext({ serviceWorkers: "block" });
  const refusal = `indexedDB.open = () => { throw new DOMException("", "SecurityError"); };\n`;
  await strict.route("**/worker.js", async (route) => route.fulfill({ contentType: "text/javascript", body: refusal + (await (await route.fetch()).text()) }));
  const refused = await Visitor.open(strict, url);
  await refused.sees("does not let the game store");
  await solve(refused);
}

/** It ends with the server stopped. @param {Browser} browser @param {Site} site */
export async function offline(browser, { url, files, stop }) {
  const context = await browser.newContext();
  const first = await Visitor.open(context, `${url}#ai`);
  await first.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  const { installabilityErrors } = await (await context.newCDPSession(first.page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await first.press("Start");
  await first.seal();
  await first.reload();

  const edit = (name, old, fresh) => writeFileSync(`${files}/${name}`, readFileSync(`${files}/${name}`, "utf8").replace(old, fresh));
  edit("service.js", '"version":"', '"version":"next ');
  edit("index.html", "<body>", '<body data-next="">');
  await first.page.evaluate("navigator.serviceWorker.ready.then((own) => own.update()).then(() => {})");
  await until("the update", () => first.page.evaluate("navigator.serviceWorker.ready.then((own) => Boolean(own.waiting))"));
  stop();
  await first.reload();
  await first.sees("Round 2");
  const isNext = (visitor) => visitor.page.evaluate("'next' in document.body.dataset");
  assert.equal(await isNext(first), false);
  const game = first.page.url();
  await first.page.close();

  await until("the next version", async () => {
    const later = await Visitor.open(context, game);
    return (await isNext(later)) || void (await later.page.close());
  });
  const later = await Visitor.open(context, game);
  await later.seal();
  assert.equal(later.frame.rounds, 2);
  await solve(later);
}
