// The site's size and speed. After `.ci/cross/site`, run it as
// `.ci/browser/run PROGRAM "" site-speed`. It is a benchmark, so CI leaves it out.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { folder, launchChromium, raceLink, serveSite, until } from "./table.js";
import { Visitor } from "./visitor.js";

const site = await serveSite();
const names = readdirSync(site.files, { recursive: true }).filter((name) => statSync(`${site.files}/${name}`).isFile());
/** @param {string} name @returns {string | undefined} */
const tagOf = (name) => name.match(/^words\/(.*)\./)?.[1];
for (const [method, compress] of Object.entries({ Brotli: brotliCompressSync, gzip: gzipSync })) {
  const sizes = names.map((name) => ({ tag: tagOf(name), bytes: compress(readFileSync(`${site.files}/${name}`)).length }));
  const firstVisit = (own) => Math.round(sizes.filter(({ tag }) => !tag || tag === own).reduce((sum, { bytes }) => sum + bytes, 0) / 1000);
  const [largest] = names.map(tagOf).filter(Boolean).sort((one, other) => firstVisit(other) - firstVisit(one));
  console.log(`A first visit, with ${method}: ${firstVisit("en")} KB in English, and ${firstVisit(largest)} KB in ${largest}, the largest language`);
}

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).flat();
const WORK = {
  "30 hard 8×8 riddles": [{ Go: "riddles" }, { Set: ["grade", "2"] }, { Set: ["side", "8"] }, ...times(30, () => [{ Go: "riddles" }, { Set: ["new", ""] }])],
  "10 games of six bots at full strength": times(10, (n) => [{ Go: raceLink(`runes/100-100-100-100-100-d100/speed${n}`) }, { Set: ["start", ""] }, ...times(12, () => "Tick")]),
};

/** Runs in the browser. It compiles hot code again in the background, so the first pass is slower. */
async function inBrowser(calls) {
  const module = await WebAssembly.compile(await (await fetch("game.wasm")).arrayBuffer());
  calls[0].source = await (await fetch("words/en.ftl")).text();
  const pass = () => {
    const [{ exports: game }, began] = [new WebAssembly.Instance(module), performance.now()];
    for (const [name, question] of calls.flatMap((call) => [["step", call], ["show", null]])) {
      const bytes = new TextEncoder().encode(JSON.stringify(question));
      const start = game.buffer(bytes.length);
      new Uint8Array(game.memory.buffer, start, bytes.length).set(bytes);
      game[name]();
    }
    return performance.now() - began;
  };
  return Array.from({ length: 5 }, pass);
}

/** Runs in the browser. The worker thinks from when it is asked until its answer comes. */
function noteLongTasks() {
  const [long, thoughts, post] = [(globalThis.long = { thinking: [], painting: [] }), [], globalThis.Worker.prototype.postMessage];
  globalThis.Worker.prototype.postMessage = function (order) {
    const thought = [performance.now(), Infinity];
    thoughts.push(thought);
    this.addEventListener("message", ({ timeStamp }) => (thought[1] = timeStamp), { once: true });
    post.call(this, order);
  };
  const note = ({ startTime, duration }) => {
    const overlaps = thoughts.some(([asked, answered]) => Math.min(answered, startTime + duration) - Math.max(asked, startTime) > 5);
    long[overlaps ? "thinking" : "painting"].push(duration);
  };
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
}

const browser = await launchChromium();
const visitor = await Visitor.open(await browser.newContext({ viewport: { width: 360, height: 640 } }), site.url);
for (const [name, wishes] of Object.entries(WORK)) {
  const call = (wish, n) => ({ wish, stored: null, now: n, base: "", date: new Date(1_798_000_000_000 + 1000 * n), entropy: times(16, () => n % 256) });
  writeFileSync(`${folder}/calls.json`, JSON.stringify(wishes.map(call)));
  const bench = ["bench", "--offline", "--quiet", "--workspace", "--bench", "steps", "--", `${folder}/calls.json`];
  const native = Math.min(...times(5, () => Number(execFileSync("cargo", bench))));
  const passes = await visitor.page.evaluate(inBrowser, wishes.map(call));
  const [first, own] = [passes[0], Math.min(...passes)];
  console.log(`${name}: ${Math.round(own)} ms, ${(own / native).toFixed(2)} times the native ${Math.round(native)} ms (${(first / native).toFixed(2)} on its first pass)`);
}

await visitor.go(raceLink("runes/100-100-100-100-100-d100/watched"));
await visitor.page.evaluate(noteLongTasks);
await visitor.press("Start");
await until("the game's end", () => visitor.answered().then(() => visitor.isOver));
await visitor.go("riddles");
await visitor.ask({ Set: ["grade", "2"] });
await visitor.ask({ Set: ["side", "12"] });
await visitor.press("New riddle");
console.log(`Tasks over 50 ms on the page's thread, in such a game and a hard 12×12 riddle: ${JSON.stringify(await visitor.page.evaluate("long"))}`);
await browser.close();
