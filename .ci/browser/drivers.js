// The three engines, each behind the little that all of their drivers can do.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { folder, launchChromium, until, which } from "./table.js";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {() => Promise<unknown>} close
 */

const VIEWPORT = { width: 450, height: 800 };

/** Playwright and Puppeteer agree on these.
 * @returns {Driver} */
function driverOf(browser, page) {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function chromium() {
  const browser = await launchChromium();
  return driverOf(browser, await browser.newPage({ viewport: VIEWPORT, ignoreHTTPSErrors: true }));
}

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: which("firefox-esr"),
    defaultViewport: VIEWPORT,
    extraPrefsFirefox: { "network.proxy.type": 0 },
    env: { ...process.env, HOME: folder },
    timeout: 90_000,
    acceptInsecureCerts: true,
  });
  return driverOf(browser, await browser.newPage());
}

/** It has no headless mode, and speaks only classic WebDriver.
 * @returns {Promise<Driver>} */
async function webkit() {
  const env = { PATH: process.env.PATH, HOME: folder, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const flags = ["--auto-servernum", "WebKitWebDriver", "--port=4444"];
  const group = spawn("xvfb-run", flags, { env, detached: true, stdio: "ignore" });
  group.unref();
  process.on("exit", () => process.kill(-group.pid));
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:4444${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await until("WebKit's driver", () => call("GET", "/status").catch(() => false));
  const { sessionId } = await call("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => call("POST", `/session/${sessionId}/${path}`, body);
  await post("window/rect", VIEWPORT);
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => call("DELETE", `/session/${sessionId}`),
  };
}

/** @type {Record<string, () => Promise<Driver>>} */
export const ENGINES = { Chromium: chromium, Firefox: firefox, WebKit: webkit };
