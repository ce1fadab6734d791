// The page round the board: arriving, the keyboard, the chat and leaving.

import assert from "node:assert/strict";
import { Finger } from "./finger.js";
import { host, until } from "./table.js";

/** @typedef {import("./table.js").Browser} Browser */

/** @param {Browser} browser */
export async function arriving(browser) {
  const table = await host("--web --seats guest,guest --seed hand");
  const [bare, code] = table.url(1).split("#");

  const old = await browser.newPage();
  await old.addInitScript("delete window.HTMLDialogElement");
  await old.goto(bare);
  await old.getByText(/too old.*Safari 15\.4/).waitFor();

  const laptop = await browser.newPage();
  for (const file of ["art.json", "camera.js"]) await laptop.route(`**/${file}`, (route) => route.abort(), { times: 1 });
  await laptop.goto(bare);
  await laptop.getByLabel("Table code").fill(code === "BBBBB" ? "CCCCC" : "BBBBB");
  assert.equal(await laptop.locator("#buzz-row").getAttribute("hidden"), "", "a laptop cannot buzz");
  const flag = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
  await laptop.getByLabel("Your name").fill(`Morag ${flag}${flag}`);
  assert.equal(await laptop.getByLabel("Your name").inputValue(), `Morag ${flag}`);
  await laptop.getByRole("button", { name: "Join" }).click();
  await laptop.getByText("not this table’s code").waitFor();
  await laptop.evaluate(`location.hash = "${code.toLowerCase()}"`);
  await laptop.getByLabel("Table code").waitFor({ state: "hidden" });
  await laptop.locator("#refusal").waitFor({ state: "hidden" });
  await laptop.getByRole("button", { name: "Join" }).click();
  await laptop.locator("#lobby-seats").getByText(`Morag ${flag}`).waitFor();

  // A typed code outlives a stale one in the address, and a wish to watch is what the page greets with.
  const late = await Finger.open(browser, `${table.url(2).split("#")[0]}#ZZZZZZ`, { width: 360, height: 640 });
  await late.button("Join").tap();
  await late.page.getByLabel("Table code").fill(code);
  await late.page.waitForTimeout(600);
  await late.join("Gran", "Watch");
  await late.button("Take a seat").tap();
  await late.button("Ready").waitFor();
  await late.page.reload();
  await late.button("Ready").waitFor();
  const { greeting } = await late.page.evaluate("import('/link.js').then((link) => link.recall())");
  assert.deepEqual([greeting.code, greeting.watch], [code, false]);
  await table.kill();
}

/** @param {Browser} browser */
export async function keyboard(browser) {
  const table = await host("--web --seats guest,guest --preset catacombs --die 4 --timer 600 --seed hand");
  const laptop = await Finger.seated(browser, table.url(1), "Mara", [1280, 800]);
  const rival = await Finger.seated(browser, table.url(2), "Tobias", [320, 560]);
  for (const guest of [laptop, rival]) await guest.button("Ready").click();
  await laptop.inRound(1);
  for (const rule of ["End a walk on the key", "Rounds are timed"]) await rival.reads("#tips", rule);
  await rival.button("More tips").waitFor();
  await rival.shot("tips");
  await rival.putTipsAway();
  await rival.button("Legend").tap();
  await rival.reads("#legend", "costs your key");
  assert.doesNotMatch(await rival.at("#legend").innerText(), /rune|Devil/, "the legend is this game's");
  const keys = async (...names) => {
    for (const name of names) await laptop.page.keyboard.press(name);
  };

  await keys("ArrowRight", "KeyS", "KeyD", "Backspace");
  await laptop.hasSteps(2);
  // A click leaves no focus behind, so Enter belongs to the board.
  await laptop.button("Pencil").click();
  await laptop.at(".layer-cursor .cursor").waitFor({ state: "attached" });
  await keys("ArrowDown", "Enter");
  await laptop.has(".layer-pencil .pencil_wall", 1);
  await laptop.at(".layer-cursor .cursor").waitFor();
  await laptop.shot("cursor");
  await keys("KeyZ", "Escape");
  await laptop.has(".layer-pencil *, .layer-cursor *", 0);

  // A button that has the focus keeps it as it changes, and Enter presses it.
  await laptop.button("Pencil").focus();
  await keys("Enter");
  await laptop.has("#tools [aria-pressed]:focus", 1);
  await keys("Enter");
  await laptop.has("#tools :not([aria-pressed]):focus", 1);
  await laptop.lacks("#plan .wax");
  await keys("ArrowDown", "Enter");
  await laptop.reads("#plan", "Sealed");
  await laptop.hasSteps(3);
  await keys("KeyT");
  await laptop.has("#remark:focus", 1);
  await table.kill();
}

/** @param {Browser} browser */
export async function talking(browser) {
  const table = await host("--web --seats guest,guest,guest --seed hand");
  const phone = await Finger.seated(browser, table.url(1), "Mara", [320, 560]);
  const rival = await Finger.seated(browser, table.url(2), "Tobias", [320, 560]);
  assert.equal(await phone.at("#buzz-row").getAttribute("hidden"), null, "an Android phone can buzz");
  const say = async (words) => {
    await rival.page.getByLabel("Say something").fill(words);
    await rival.page.keyboard.press("Enter");
  };
  await rival.button("Chat").tap();
  await say("Hello");
  await say("❤️".repeat(100));
  await phone.reads("#lobby .chat", "2");
  await phone.shot("unread");
  await phone.button("Chat").tap();
  await phone.has("#chat .fresh", 2);
  await phone.reads("#chat", "❤️".repeat(100));
  await phone.shot("chat");
  await phone.button("Close").tap();
  await phone.page.reload();
  await phone.at("#lobby").waitFor();
  await phone.lacks("#lobby .unread");
  await rival.button("Close").tap();

  await phone.doubleTap(phone.button("Send away"), () => phone.button("Are you sure?").waitFor());
  await phone.heard();
  await phone.at("#lobby h1").tap();
  await phone.button("Send away").waitFor();

  await rival.button("Menu").tap();
  await rival.button("Leave the table").tap();
  await rival.button("Are you sure?").tap();
  await rival.reads("#refusal.Quiet", "left the table");

  await table.kill();
  await phone.at("#lost").waitFor();
  await phone.button("Chat").tap();
  await phone.page.getByLabel("Say something").fill("Anyone there?");
  await phone.button("Send").tap();
  await until("the waiting line", () => phone.at("#chat .waiting").getByText("Anyone there?").isVisible());
}
