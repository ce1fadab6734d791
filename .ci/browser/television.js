// The game's real window on a display of its own, read through its transcript and driven by xdotool.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { folder, run, shots, until } from "./table.js";

const TRANSCRIPT = `${folder}/screen.txt`;

export class Television {
  static async open() {
    const server = spawn("Xvfb", "-displayfd 1 -screen 0 1280x800x24 -noreset".split(" "), { stdio: ["ignore", "pipe", "ignore"] });
    process.on("exit", () => server.kill());
    const [number] = await once(createInterface(server.stdout), "line");
    server.unref();
    server.stdout.unref();
    Object.assign(process.env, { DISPLAY: `:${number}`, DEVILS_LABYRINTH_TRANSCRIPT: TRANSCRIPT });
    const television = new this();
    await television.start();
    return television;
  }

  async start() {
    this.child = run("television", "");
    await this.sees("Party");
  }

  async kill() {
    this.child.ref();
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
    rmSync(TRANSCRIPT);
  }

  /** Waits for a piece of text, and gives its centre and the whole of it.
   * @param {string} what @param {(text: string) => boolean} fits */
  async find(what, fits) {
    let found;
    await until(`“${what}” on the television`, () => {
      const lines = existsSync(TRANSCRIPT) ? readFileSync(TRANSCRIPT, "utf8").split("\n") : [];
      return (found = lines.map((line) => line.match(/^(\S+) (\S+) (.*)$/)?.slice(1)).find((piece) => piece && fits(piece[2])));
    });
    return found;
  }

  /** @param {string} words */
  async sees(words) {
    return (await this.find(words, (text) => text.includes(words)))[2];
  }

  /** @param {string} label */
  async click(label) {
    const [x, y] = await this.find(label, (text) => text === label);
    execFileSync("xdotool", ["mousemove", x, y, "sleep", "0.3", "click", "1"]);
    await sleep(500);
  }

  /** @param {string} name */
  async shot(name) {
    if (!shots) return;
    await sleep(1500);
    execFileSync("convert", ["xwd:-", `${shots}/${name}.png`], { input: execFileSync("xwd", ["-root", "-silent"], { maxBuffer: 1e8 }) });
  }
}
