// A finger on the board: drags, the pencil, a study, double taps, and what a tap repaints.

import assert from "node:assert/strict";
import { Finger } from "./finger.js";
import { host, until } from "./table.js";

/** @typedef {import("./table.js").Browser} Browser */

/** @param {Finger} phone */
async function layout(phone) {
  return [await phone.place(), await phone.at("#view").boundingBox(), await phone.at("#pad").boundingBox()];
}

/** @param {Finger} phone */
async function walking(phone) {
  const before = await layout(phone);
  const [from, to] = await phone.onScreen([0.5, 0.5], [7.5, 0.5]);
  await phone.touch("touchStart", from);
  await phone.touch("touchMove", to);
  await phone.hasSteps(7);
  assert.deepEqual(await layout(phone), before, "the board moved under a finger");
  await phone.touch("touchMove", [to[0] + 1, to[1]]);
  await phone.touch("touchEnd");
  await phone.heard();
  await phone.hasSteps(7);
  assert.deepEqual(await phone.place(), before[0], "the board moved as the finger left it");

  await phone.doubleTap(phone.button("Undo"));
  await phone.hasSteps(5);
  await phone.doubleTap(phone.button("South"));
  await phone.hasSteps(7);

  await phone.at("#view").dispatchEvent("pointerdown", { pointerId: 77, pointerType: "touch", isPrimary: true });
  await phone.tapBoard([2.5, 0.5]);
  await phone.hasSteps(2);
}

/** @param {Finger} phone */
async function pencilling(phone) {
  await phone.button("Pencil").tap();
  await phone.reads("#caption", "Tap an edge");
  await phone.drag([1.1, 2], [6.9, 2]);
  await phone.has(".layer-pencil .pencil_wall", 6);
  await phone.drag([1.5, 3.5], [6.5, 3.7]);
  await phone.has(".layer-pencil .pencil_open", 5);

  // A tap straight after a flick counts.
  const undo = await phone.button("Undo mark").boundingBox();
  await phone.drag([0.5, 4.5], [2.5, 4.5], [4.5, 4.5], [8.5, 4.5]);
  await phone.page.touchscreen.tap(undo.x + 20, undo.y + 20);
  await phone.heard();
  await phone.has(".layer-pencil .pencil_open", 5);

  await phone.tapBoard([3, 1.5]);
  await phone.reads("#edge-note", "Tap it again");
  await phone.tapBoard([3, 1.5]);
  await phone.has(".layer-pencil .pencil_wall", 7);
  await phone.lacks("#edge-note");
  await phone.tapBoard([5, 1.5]);
  await phone.reads("#edge-note", "Tap it again");
  await phone.button("South").tap();
  await phone.hasSteps(3);
  await phone.lacks("#edge-note");
}

/** @param {Finger} phone @param {Finger} rival */
async function studying(phone, rival) {
  const chip = phone.button(/^Tobias/);
  const study = async () => {
    await chip.tap();
    await phone.has("#seats [aria-pressed=true]", 1);
  };
  await study();
  await phone.tapBoard([4.5, 2.5]);
  await phone.has("#seats [aria-pressed=true]", 0);
  await phone.hasSteps(0);

  await phone.seal();
  await study();
  await rival.seal();
  await phone.inRound(3);
  await phone.has("#seats [aria-pressed=true]", 0);
  await phone.reads("#caption", "You rolled");
}

/** @param {Browser} browser */
export async function drawing(browser) {
  const table = await host("--web --seats guest,guest --preset mortals-only --size 16x16 --die 9 --seed hand");
  const phone = await Finger.seated(browser, table.url(1), "Mara", [360, 560]);
  const rival = await Finger.seated(browser, table.url(2), "Tobias", [390, 844]);
  await rival.page.evaluate(`{
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () { window.rang = true; start.call(this); };
  }`);
  await rival.button("Ready").tap();
  await phone.doubleTap(phone.button("Start"), () => phone.inRound(1));
  await phone.heard();
  await phone.reads("#caption", "Plan your path");
  await phone.hasSteps(0);
  await phone.reads("#tips", "tap cells or arrows");
  await phone.lacks("#speech");
  await until("the bell", () => rival.page.evaluate("window.rang"));
  await phone.putTipsAway();

  await walking(phone);
  await pencilling(phone);

  await rival.button("Menu").tap();
  await rival.page.getByLabel("Sound when").uncheck();
  await rival.button("Close").tap();
  await rival.page.evaluate("window.rang = false");
  await rival.button("South").tap();
  await rival.button("Seal").tap();
  await rival.reads("#plan", "Sealed");
  await rival.hasSteps(1);
  await phone.doubleTap(phone.button("Seal"), () => phone.inRound(2));
  await phone.heard();
  assert.doesNotMatch(await phone.at("#caption").innerText(), /stand still/, "the second tap hit the next round's Seal");
  await rival.inRound(2);
  assert.equal(await rival.page.evaluate("window.rang"), false);
  await rival.page.reload();
  await rival.inRound(2);
  assert.equal(await rival.at("#sound").isChecked(), false);

  await studying(phone, rival);
  await phone.doubleTap(phone.button("Seal"), () => phone.reads("#caption", "stand still"));
  await phone.heard();
  await phone.lacks("#plan .wax");
  await table.kill();
}

/** Counts the elements that come, go or change on the board. @param {Finger} phone @param {() => Promise<unknown>} act */
async function repainted(phone, act) {
  await phone.page.evaluate(`{
    window.observer?.disconnect();
    window.changed = 0;
    const count = (nodes) => [...nodes].reduce((sum, node) => sum + 1 + node.querySelectorAll("*").length, 0);
    window.observer = new MutationObserver((all) => all.forEach((one) => (changed += count([...one.addedNodes, ...one.removedNodes]) || 1)));
    observer.observe(document.getElementById("world"), { subtree: true, childList: true, attributes: true });
  }`);
  await act();
  return phone.page.evaluate("changed");
}

/** @param {Browser} browser */
export async function largeBoard(browser) {
  const table = await host("--web --seats guest --preset wits --size 64x64 --rune-sight all --seed hand");
  const phone = await Finger.seated(browser, table.url(1), "Mara", [390, 844]);
  await phone.button("Start").tap();
  await phone.inRound(1);
  await phone.has(".layer-runes > *", 64 * 64 - 2);
  await phone.reads("#signpost", "Gate BL64");
  const step = await repainted(phone, () => phone.button("East").tap().then(() => phone.hasSteps(1)));
  await phone.button("Pencil").tap();
  await phone.reads("#caption", "Tap an edge");
  const marks = await repainted(phone, async () => {
    await phone.drag([1.1, 3], [6.9, 3]);
    await phone.heard();
  });
  assert.ok(step > 0 && step < 20 && marks > 0 && marks < 150, `a step repainted ${step} elements, and a drag ${marks}`);

  await phone.button("Pencil").tap();
  await phone.reads("#caption", "You rolled");
  const start = await phone.place();
  await phone.drag([8.5, 8.5], [2.5, 3.5]);
  await phone.touch("touchStart", [150, 250], [200, 300]);
  await phone.touch("touchMove", [120, 220], [230, 330]);
  await phone.touch("touchEnd");
  await phone.settle();
  const panned = await phone.place();
  assert.ok(panned[0] > 2 * start[0] && panned[1] < start[1], "the board was not panned and pinched");
  await phone.page.reload();
  await phone.inRound(1);
  assert.deepEqual(await phone.place(), panned, "the view was lost in a reload");
  await table.kill();
}
