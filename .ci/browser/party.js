// Three phones and a QUIC guest play a whole game in Chromium, through a reload, a second tab, a
// phone that is away and a killed host, and start a rematch.

import assert from "node:assert/strict";
import { Phone, complaints, cutOff, folder, host, launchChromium, run, until } from "./table.js";

const MARKUP = "<img src=x onerror=alert(1)>";
// A name has at most 16 characters.
const TAG = "<img src=x a=b>";
const WAYS = { "1,0": "East", "0,1": "South", "-1,0": "West", "0,-1": "North" };

class Player extends Phone {
  async tapBoard(x, y) {
    // The board makes room for new words a frame after they appear.
    await this.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    const matrix = await this.page.evaluate("(({a, e, f}) => [a, e, f])(document.getElementById('world').getScreenCTM())");
    await this.page.touchscreen.tap(matrix[1] + x * 88 * matrix[0], matrix[2] + y * 78 * matrix[0]);
  }

  /** The Devil follows his route. A mortal tries one step, and so never wins. */
  async plan(round) {
    const { route } = this.board;
    const steps = this.frame.scene.stage.Race.bar.Order.plan.Walk.length;
    const along = route.slice(1, steps + 1).map(([x, y], step) => WAYS[[x - route[step][0], y - route[step][1]]]);
    const [x, y] = this.board.pawns[this.board.plan.seat].cell;
    if (route.length && !this.board.plan.illusion) await this.laySnare();
    for (const way of route.length ? along : [round % 2 ? (x ? "West" : "East") : y ? "North" : "South"]) {
      await this.button(way).tap();
    }
  }
}

async function lobby(phones) {
  const [first, second, devil] = phones;
  await first.shot("join");
  await first.join(TAG);
  await second.join("小明");
  await devil.join("Otto");
  await devil.page.getByRole("listitem").filter({ hasText: "the Devil" }).getByRole("button").tap();
  await until("Otto's move", () => devil.frame.table.seats[3].yours);
  await first.shot("lobby-first");
  // It is too weak to end the game before every mishap has been tried.
  run("guest", "join 127.0.0.1 --as 0 --seed quic --name Quic");
  for (const name of [TAG, "小明", "Quic"]) {
    await devil.page.locator("#lobby-seats").getByText(name, { exact: true }).waitFor();
  }
  await second.button("Chat").tap();
  await second.page.getByLabel("Say something").fill(MARKUP);
  await second.button("Send").tap();
  await devil.page.locator("#toast").getByText(MARKUP, { exact: true }).waitFor({ state: "attached" });
  await second.shot("chat");
  await second.button("Close").tap();
  await devil.shot("lobby");
  for (const phone of phones) await phone.button("Ready").tap();
}

/** The cells must be wide enough for one tap to be sure of its edge. */
async function mark(phone, tool, x, y, marked) {
  await phone.button(tool).tap();
  await phone.page.locator("#caption").getByText("Tap an edge").waitFor();
  await phone.tapBoard(x, y);
  await until("the mark", marked);
}

async function offline(phone, number, watcher) {
  const mend = cutOff(number);
  await phone.page.locator("#lost").waitFor();
  await until("the phone's absence", () => watcher.board.pawns[1].away);
  await phone.shot("offline");
  await watcher.shot("away");
  await phone.button("South").tap();
  await phone.button("Seal").tap();
  await phone.button("Chat").tap();
  await phone.page.getByLabel("Say something").fill("Still here");
  await phone.button("Send").tap();
  await phone.button("Close").tap();
  mend();
  await until("the line that was sent offline", () => phone.frame.table.chat.at(-1).text === "Still here");
  assert.ok(!phone.frame.keepsake.order?.sealed, "a tap that showed nothing was played");
}

/** The new tab takes the seat, and the first gets it back only by asking. */
async function secondTab(phone) {
  const tab = await phone.page.context().newPage();
  await tab.goto(phone.page.url());
  await until("the first tab's farewell", () => phone.frame.cause === "Replaced");
  await tab.getByRole("button", { name: "Seal", exact: true }).waitFor();
  await tab.close();
  await phone.join("小明");
}

async function play(browser) {
  const seats = "--seats guest,guest,guest,devil=guest";
  let table = await host(`--web ${seats} --preset runes --size 7x7 --seed party --save ${folder}/save`);
  const sizes = [[360, 640], [390, 844], [390, 844]];
  const phones = await Promise.all(sizes.map(([width, height], at) => Player.open(browser, table.url(at + 1), { width, height })));
  const [first, second, devil] = phones;
  console.log(`The first visit loaded ${Math.round(first.loaded / 1000)} KB.`);
  assert.ok(first.loaded > 50_000 && first.loaded <= 300_000);
  await lobby(phones);

  const events = {
    1: async () => {
      await mark(second, "Pencil", 3, 2.5, () => second.board.pencil.length === 1);
      await second.shot("pencil");
      await second.button("Pencil").tap();
      await mark(devil, /^Illusion/, 3, 2.5, () => devil.board.plan.illusion);
      await devil.shot("illusion");
    },
    2: () => second.page.reload().then(() => secondTab(second)),
    3: () => offline(second, 2, first),
    4: async () => {
      await table.kill();
      for (const phone of phones) await phone.page.locator("#lost").waitFor();
      table = await host(`--resume ${folder}/save`);
    },
    5: () => lookRound(browser, table, first, second),
  };
  let round = 1;
  for (; !devil.frame.scene?.stage.Over; round++) {
    for (const phone of phones) await phone.awaitRound(round);
    await events[round]?.();
    for (const phone of phones) await phone.awaitRound(round);
    assert.equal(second.board.pencil.length, 1, `the pencil mark is lost in round ${round}`);
    for (const phone of phones) {
      await phone.plan(round);
      if (round === 5) await phone.shot(`plan-${phones.indexOf(phone)}`);
      await phone.button("Seal").tap();
      if (round === 5 && phone === first) await phone.shot("sealed");
    }
    const goesOn = ({ Over, Race }) => Over || Race.bar.Order;
    await until("the reveal", () => devil.frame.rounds === round && goesOn(devil.frame.scene.stage));
  }
  assert.ok(round > 5, "the game ended before every mishap was tried");
  await first.shot("result-small");
  await devil.shot("result");
  for (const phone of phones) await phone.button(/rematch/i).first().tap();
  for (const phone of phones) await phone.awaitRound(1);
  assert.equal(second.board.pencil.length, 0);
  assert.deepEqual(complaints, []);
  console.log(`A game of ${round - 1} rounds was played, and a rematch begun.`);
}

/** The states that no round needs: watching, studying a move, the menu, the help and sideways. */
async function lookRound(browser, table, first, second) {
  const laptop = await Phone.open(browser, table.url(4), { width: 1280, height: 720 });
  await laptop.join("Gran", "Watch");
  await laptop.page.getByText("You are watching").waitFor();
  await laptop.shot("watching");
  await laptop.page.close();
  await second.button(/^Quic/).tap();
  await until("the paths", () => second.board.fan);
  await second.page.setViewportSize({ width: 844, height: 390 });
  await second.shot("sideways");
  await second.page.setViewportSize({ width: 390, height: 844 });
  await first.button("Menu").tap();
  await first.shot("menu");
  await first.page.locator("#menu").getByRole("button", { name: "How to play" }).tap();
  await first.shot("help");
  await first.page.locator("#help").getByRole("button", { name: "Close" }).tap();
  await first.button("Close").tap();
}

const browser = await launchChromium();
try {
  await play(browser);
} finally {
  await browser.close();
}
