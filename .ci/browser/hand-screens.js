// Six guests with long names play a match, and every screen of it is measured at every size.

import assert from "node:assert/strict";
import { barriers, faults } from "./faults.js";
import { Finger } from "./finger.js";
import { host, shots } from "./table.js";

const SIZES = [[320, 560], [560, 320], [360, 640], [390, 844], [1280, 800]];
const NAMES = ["Wilhelmina-Marie", "Bartholomewsohnn", "Maximiliana Berg", "Konstantinopolis", "Anna Magdalena B", "Mephistophelesss"];

/** @type {string[]} */
const found = [];

/** @param {Finger} phone @param {string} screen */
async function measure(phone, screen) {
  await phone.at("body > .shield").waitFor({ state: "hidden" });
  for (const size of SIZES) {
    await phone.resize(size);
    const name = `${screen}-${size.join("x")}`;
    found.push(...(await phone.page.evaluate(faults)).map((fault) => `${name}: ${fault}`));
    if (shots) await phone.page.screenshot({ path: `${shots}/${name}.png`, scale: "css" });
  }
  await phone.resize(SIZES[0]);
  found.push(...(await barriers(phone.page)).map((fault) => `${screen}: ${fault}`));
}

/** @param {Finger} phone @param {string} opener @param {string} screen */
async function measureDialog(phone, opener, screen) {
  await phone.button(opener).tap();
  await measure(phone, screen);
  await phone.button("Close").tap();
}

/** A click from a script has no place on the screen, so these guests need not wait between presses.
 * @param {Finger} phone @param {string | RegExp} name */
function press(phone, name) {
  return phone.button(name).and(phone.at(":enabled")).first().dispatchEvent("click");
}

/** @param {Finger} phone @param {number} round */
async function play(phone, round) {
  await phone.inRound(round);
  if (await phone.at("body.infernal").count()) await phone.laySnare();
  else for (const way of round % 2 ? ["East", "South"] : ["South"]) await press(phone, way);
  await press(phone, "Seal");
}

/** @param {Finger[]} phones @param {Finger} watcher */
async function firstGame(phones, watcher) {
  const [first, second] = phones;
  await first.inRound(1);
  const devils = await Promise.all(phones.map((phone) => phone.at("body.infernal").count()));
  const devil = phones[devils.indexOf(1)];
  const mortal = devil === second ? phones[2] : second;
  await measure(mortal, "first-round");
  await measure(devil, "devil");
  await measure(watcher, "watching");
  await measureDialog(mortal, "Legend", "help");
  const steps = await devil.at("#plan .slot").count();
  assert.match(await mortal.at("#seats .pace").getAttribute("aria-label"), new RegExp(`^${steps} step`), "his chip shows his steps");

  await first.button("Menu").tap();
  await first.button("Pause for all").tap();
  await measure(first, "menu");
  await first.button("Close").tap();
  await devil.button(/^Illusion/).tap();
  for (const phone of [...phones, watcher]) await phone.reads("#notice", "paused");
  await measure(first, "paused");
  await measure(devil, "devil-paused");
  await first.button("Go on").tap();
  await Promise.all(phones.map((phone) => play(phone, 1)));

  await mortal.inRound(2);
  await phones[3].page.goto(new URL("art/wax.svg", phones[3].page.url()).href);
  await first.button("Stand-in").waitFor({ timeout: 60_000 });
  await measure(first, "away");
  await phones[3].page.goBack();
  await first.button("Stand-in").waitFor({ state: "hidden" });
  await measure(mortal, "second-round");
  await mortal.putTipsAway();
  await play(mortal, 2);
  await mortal.reads("#plan", "Sealed");
  await measure(mortal, "sealed");
  await Promise.all(phones.filter((phone) => phone !== mortal).map((phone) => play(phone, 2)));
  await first.at("#result").waitFor();
  await measure(first, "result");
  await watcher.at("#outlook").waitFor();
  await measure(watcher, "result-watching");
}

/** @param {import("./table.js").Browser} browser */
export async function screens(browser) {
  const table = await host("--web --seats guest,guest,guest,guest,guest,devil=guest --preset runes --round-limit 2 --seed hand");
  const stranger = await Finger.open(browser, table.url(7).split("#")[0], { width: 320, height: 560 });
  await measure(stranger, "join");
  await stranger.page.close();
  const phones = [];
  for (const [at, name] of NAMES.entries()) phones.push(await Finger.seated(browser, table.url(at + 1), name, SIZES[0]));
  const watcher = await Finger.seated(browser, table.url(7), "Grandmother Olga", SIZES[0], "Watch");
  const [first] = phones;
  for (const phone of [...phones, watcher]) await phone.page.emulateMedia({ reducedMotion: "reduce" });
  await first.reads("#lobby-watchers", "Grandmother Olga");
  await first.button("Play a match").tap();
  await first.reads("#lobby-standing", /match/i);
  await measure(first, "lobby");
  await measure(watcher, "lobby-watching");
  await first.button("Start").tap();
  await firstGame(phones, watcher);
  await watcher.page.close();

  for (let game = 2; game <= NAMES.length; game++) {
    await Promise.all(phones.map(async (phone) => {
      await press(phone, /next game/i);
      await play(phone, 1);
      await play(phone, 2);
    }));
  }
  await first.has("#podium:not([hidden]) li", NAMES.length);
  await measure(first, "podium");
  await first.button("Show the maze").tap();
  await first.at("#view").waitFor();
  assert.deepEqual(found, []);
  await table.kill();
}
