// Chromium, Firefox and WebKit play one game together, through a reload, a long thought, a minute
// offline and a killed host.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ENGINES } from "./drivers.js";
import { Player } from "./player.js";
import { complaints, cutOff, folder, host } from "./table.js";

const ROUNDS = 5;
/** The page is back within five seconds. The rest is for three browsers on a busy machine. */
const BACK_WITHIN = 10_000;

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
