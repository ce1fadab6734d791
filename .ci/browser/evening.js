// A Party in the real window: six phones play a match to its podium, while one leaves, one sleeps
// through a result, one arrives late and the host is killed. Run it through `run`.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Phone, complaints, cutOff, launchChromium, until } from "./table.js";
import { Television } from "./television.js";

const GUESTS = [
  ["Ann", 390, 844],
  ["Bartholomew-John", 320, 560],
  ["Cy", 360, 640],
  ["小明", 560, 320],
  ["Ed", 390, 844],
  ["Flo", 360, 640],
  ["Gran", 360, 640],
];

const browser = await launchChromium();
const television = await Television.open();

class Guest extends Phone {
  /** @param {number} index */
  static async arrive(index) {
    const [name, width, height] = GUESTS[index];
    const guest = await this.open(browser, `http://10.77.0.${index + 1}:26660/#${code}`, { width, height });
    await guest.join(name);
    return guest;
  }

  get stage() {
    return this.frame.scene?.stage ?? {};
  }

  /** The Devil takes the way that is planned for him. A mortal tries one step towards the gate.
   * @param {number} round */
  async play(round) {
    await this.awaitRound(round);
    const [x, y] = this.board.pawns[this.board.plan.seat].cell;
    const [width, height] = this.board.size;
    if (!this.board.route.length) await this.button(x + 1 < width && (round % 2 || y + 1 === height) ? "East" : "South").tap();
    await this.button("Seal").tap();
  }

  /** Presses a button that asks first. @param {string} name */
  async confirm(name) {
    await this.button(name).tap();
    await this.button("Are you sure?").waitFor();
    await sleep(800);
    await this.button("Are you sure?").tap();
  }
}

/** @param {string} moment @param {Guest[]} phones */
async function look(moment, phones) {
  await Promise.all(phones.map((phone, index) => phone.shot(`${moment}-phone-${index}`)));
  await television.shot(`${moment}-television`);
}

/** Plays rounds until the game ends. `events` happen before those of their numbers.
 * @param {number} game @param {Record<number, () => Promise<void>>} events */
async function playGame(game, events) {
  const [first] = guests;
  await until(`game ${game}`, () => first.frame.keepsake?.game === game);
  for (let round = 1; !first.stage.Over; round++) {
    await events[round]?.();
    await Promise.all(guests.map((guest) => guest.play(round)));
    await until("the reveal", () => first.frame.rounds === round && (first.stage.Over || first.stage.Race.bar.Order));
  }
  await television.sees("Review");
}

async function getReady() {
  for (const guest of guests) await guest.button("Ready for the next game").tap();
}

await television.click("Party");
const code = (await television.sees("Code ")).replace("Code ", "");
await television.shot("0-empty-television");
const guests = [];
for (let index = 0; index < 6; index++) guests.push(await Guest.arrive(index));
await television.click("Quick");
await television.click("Play a match");
await television.sees("A match of 6 games");
await look("1-lobby", guests);
await television.click("Start");

await playGame(1, { 1: () => look("2-first-round", guests), 4: () => look("3-fourth-round", guests) });
await look("4-result", guests);
await getReady();

await playGame(2, {
  2: async () => {
    const [leaver] = guests.splice(4, 1);
    await leaver.button("Menu").tap();
    await leaver.confirm("Leave the table");
    await leaver.button("Join").waitFor();
    await guests[0].page.getByText("Ed has left.").first().waitFor();
    await look("5-left", [leaver, guests[0]]);
  },
});
const [sleeper] = guests.splice(2, 1);
const wake = cutOff(3);
await getReady();
await guests[1].button("Start without them").waitFor();
await look("6-asleep", [sleeper, guests[1]]);
await guests[1].button("Start without them").tap();

let late;
await playGame(3, {
  1: async () => {
    await look("7-started-without", [guests[0]]);
    wake();
    guests.splice(2, 0, sleeper);
    await until("the sleeper's return", () => sleeper.frame.keepsake.game === 3);
  },
  2: async () => {
    late = await Guest.arrive(6);
    await late.page.getByText("You have a seat in the next game.").first().waitFor();
    await look("8-late", [late, sleeper]);
  },
});
await look("9-late-result", [late]);
guests.push(late);
await getReady();

await playGame(4, {
  2: async () => {
    await television.kill();
    for (const guest of guests) await guest.page.locator("#lost").waitFor();
    await guests[0].shot("a-killed-phone");
    await television.start();
    await television.click("Continue");
    for (const guest of guests) await guest.awaitRound(2);
    await look("b-resumed", guests);
  },
});
let game = 4;
while (!guests[0].stage.Over.podium) {
  assert.ok(game < 7, "the match goes on after everyone has been the Devil");
  await getReady();
  await playGame(++game, {});
}
const [verdict, steps] = guests[0].stage.Over.podium;
await television.sees(verdict);
for (const guest of guests) await guest.page.getByRole("heading", { name: verdict }).waitFor();
await sleep(3000);
await look("c-podium", guests);
assert.equal(steps.length, 6);
assert.deepEqual(complaints, []);
await browser.close();
console.log(`A match of ${game} games was played: ${verdict}.`);
