// The site from a plain file server: the three engines first, and then all that one is enough for.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ENGINES } from "./drivers.js";
import { Player } from "./player.js";
import { byKeyboard, carrying, leftovers, offline, refusedStorage, twoTabs } from "./site-life.js";
import { screens } from "./site-screens.js";
import { RIDDLE, complaints, folder, launchChromium, program, raceLink, serveSite } from "./table.js";

/** Every stored file's text, by its name. */
const FILES = `new Promise((done) => { indexedDB.open("devils-labyrinth").onsuccess = ({ target }) => {
  const files = target.result.transaction("files").objectStore("files");
  const [names, texts] = [files.getAllKeys(), files.getAll()];
  texts.onsuccess = () => done(window.files = Object.fromEntries(names.result.map((name, at) => [name, texts.result[at]])));
}; })`;

/** @param {string} save */
const gameIn = (save) => JSON.parse(save.slice(save.indexOf("\n"))).game;

/** What the desktop's bots make of a seed. */
function onTheDesktop() {
  const flags = `host --headless --no-announce --bind 127.0.0.1:0 --games 1 --preset runes --seats 100,85,devil=100 --seed ember --save ${folder}/ember`;
  execFileSync(program, flags.split(" "), { env: { ...process.env, DEVILS_LABYRINTH_HOME: `${folder}/desktop` } });
  return gameIn(readFileSync(`${folder}/ember`, "utf8"));
}

/** @param {Player} player @param {string} url @param {object} desktops */
async function play(player, url, desktops) {
  const ask = (wish) => player.driver.evaluate(`seen.command(${JSON.stringify(wish)})`);
  await player.open(url + raceLink("runes/100-85-d100/ember"));
  await player.press("Start");
  await player.press("Skip to the end");
  await player.until("seen.frame.scene.stage.Over");
  await player.driver.evaluate(`void ${FILES}`);
  await player.until("window.files");
  const [, save] = Object.entries(await player.driver.evaluate("window.files")).find(([name]) => name.startsWith("games/"));
  assert.deepEqual(gameIn(save), desktops, `${player.name} plays another game than the desktop`);

  await player.press("Leave the table");
  await player.press("Play against AI");
  await player.press("Quick");
  await player.press("Start");
  for (let round = 0; !(await player.driver.evaluate("seen.frame.scene?.stage.Over")); round++) {
    await player.until(`seen.frame.rounds === ${round}`);
    await ask({ Key: "Hint" });
    await player.until("seen.frame.scene.notice && seen.frame.keepsake.notes.hinted");
    await player.press("Seal");
    await player.until(`seen.frame.rounds > ${round} || seen.frame.scene.stage.Race.bar.Order.seal.selected`);
    if (await player.driver.evaluate(`seen.frame.rounds === ${round}`)) await player.press("Seal");
    if (round === 1) await player.reload();
    await player.until(`seen.frame?.rounds === ${round + 1}`);
  }
  await player.press("Review");
  await player.until("/^Round 1 of/.test(seen.frame.title)");

  await player.driver.evaluate(`location.hash = "riddle/${RIDDLE.code}"`);
  for (const [step, way] of RIDDLE.way.entries()) {
    await player.until(`seen.frame?.board?.plan?.steps.length === ${step}`);
    await ask({ Key: { Step: way } });
    if (step === 2) await player.until("seen.frame.board.plan.steps.length === 3").then(() => player.reload());
  }
  await player.press("Walk it");
  await player.until("document.body.innerText.includes('★★★')");
  await player.collectErrors();
}

/** Further arguments name the trials to run. */
const wanted = process.argv.slice(4);
const isWanted = (name) => !wanted.length || wanted.includes(name);
const [site, desktops] = [await serveSite(), onTheDesktop()];

for (const [name, launch] of Object.entries(ENGINES).filter(([name]) => isWanted(name))) {
  const player = new Player(name, await launch());
  await play(player, site.url, desktops).finally(() => player.driver.close());
  console.log(`${name} played the site's game and riddle.`);
}

const browser = await launchChromium();
try {
  for (const [name, trial] of Object.entries({ byKeyboard, leftovers, twoTabs, carrying, refusedStorage, screens, offline })) {
    if (!isWanted(name)) continue;
    await trial(browser, site);
    for (const context of browser.contexts()) await context.close();
    console.log(`${name} passed.`);
  }
  assert.deepEqual(complaints, []);
} finally {
  await browser.close();
}
