// Chromium and Firefox play a match through Caddy, with the manual's own lines, while it is restarted.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { ENGINES } from "./drivers.js";
import { Player } from "./player.js";
import { complaints, folder, host, start, until } from "./table.js";

const ROUNDS = 2;
const NAME = "localhost:8443";

async function caddy() {
  const manual = readFileSync("docs/far.md", "utf8").match(/```caddy\n([^`]*)```/)[1];
  writeFileSync(`${folder}/Caddyfile`, `{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n}\n${manual.replace("games.example", NAME)}`);
  const child = start("caddy", ["run", "--config", `${folder}/Caddyfile`], { env: { PATH: process.env.PATH, HOME: folder }, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (lines) => (log += lines)).unref();
  const answers = () => new Promise((done) => connect(8443, "127.0.0.1").on("error", () => done(false)).on("connect", function () { done(this.destroy()); }));
  await until("Caddy", async () => (await answers()) && /certificate obtained|serving initial/.test(log) && (!/obtaining certificate/.test(log) || /certificate obtained/.test(log)));
  return child;
}

/** @type {Player[]} */
const players = [];
/** @param {(player: Player) => unknown} act */
const all = (act) => Promise.all(players.map(act));

try {
  const { link } = await host(`--web --public-url https://${NAME}/maze/ --seats guest,devil=guest --round-limit ${ROUNDS} --seed far`);
  assert.match(link, /^https:\/\/localhost:8443\/maze\/#[A-Z]{20}$/);
  let proxy = await caddy();
  for (const name of ["Chromium", "Firefox"]) players.push(new Player(name, await ENGINES[name]()));
  for (const player of players) await player.join(link);
  await players[0].press("Play a match");
  await all((player) => player.press("Ready"));
  for (const game of [1, 2]) {
    for (let round = 1; round <= ROUNDS; round++) {
      await all((player) => player.until(`seen.frame.keepsake?.game === ${game} && seen.frame.rounds === ${round - 1} && seen.frame.scene.board.plan`));
      for (const player of players) if (!(await player.driver.evaluate("seen.frame.scene.board.route.length"))) await player.draw(round);
      if (game === 1 && round === 2) {
        proxy.ref();
        proxy.kill("SIGKILL");
        await once(proxy, "exit");
        await all((player) => player.until("seen.lost"));
        proxy = await caddy();
        await all((player) => player.until("!seen.lost && seen.frame.scene.board.plan.steps.length > 0 === seen.frame.scene.stage.Race.bar.Order.plan.Walk.length > 0"));
      }
      await all(async (player) => {
        const isIdle = await player.driver.evaluate("!seen.frame.scene.board.plan.steps.length");
        for (let presses = 0; presses <= Number(isIdle); presses++) await player.press("Seal");
      });
    }
    await all((player) => player.until("seen.frame.scene.stage.Over"));
    if (game === 1) await all((player) => player.press("Ready for the next game"));
  }
  await all((player) => player.until("seen.frame.scene.stage.Over.podium"));
  await all((player) => player.collectErrors());
  assert.deepEqual(complaints, []);
  console.log("Chromium and Firefox played a match through Caddy, and through its restart.");
} finally {
  await all(({ driver }) => driver.close());
}
