// The site: the game runs in a worker, and this takes the place of the link to a host.

import { showButtons } from "./controls.js";
import { showDesk } from "./desk.js";
import { byId, dialog, field, html, say, showList } from "./dom.js";
import { elementOf } from "./items.js";
import { command, deliver, playAlone } from "./link.js";
import { hush } from "./reader.js";
import { forgetView } from "./view.js";
import { language, word } from "./words.js";

const worker = new Worker("worker.js");

/** @type {Reply | null} */
let latest = null;
/** Whether the screen that was last painted had another address. */
let hasMoved = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Wish} wish @param {boolean} [isInHistory] Whether the browser is at its address already. */
function send(wish, isInHistory = false) {
  if (typeof wish === "object" && "Share" in wish) return void share(wish.Share);
  clearTimeout(timer);
  worker.postMessage({ wish, base: location.href.split("#")[0], language: language(), isInHistory });
}

/** Only a secure page may use the share sheet or the clipboard, so the text is shown as well.
 * @param {string} text */
function share(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) return navigator.share({ text }).catch(() => {});
  field("shared-text").value = text;
  say("shared-news", word("page-share-copy"));
  dialog("shared").showModal();
  field("shared-text").select();
  return navigator.clipboard?.writeText(text).then(() => say("shared-news", word("page-share-copied")), () => {});
}

/** @param {Deed} deed */
function download({ Download: { name, text } }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
}

/** @param {Reply} reply @param {boolean} isInHistory */
function receive(reply, isInHistory) {
  hasMoved ||= reply.address !== latest?.address || reply.frame.page !== latest.frame.page;
  if (reply.address !== latest?.address || isInHistory) {
    history[isInHistory ? "replaceState" : "pushState"](null, "", reply.address ? `#${reply.address}` : location.pathname);
  }
  // Firefox asks the player, so it waits until there is something to lose.
  if (reply.frame.page === "game" && "Over" in reply.frame.scene.stage && latest?.frame.page === "game" && "Race" in latest.frame.scene.stage) {
    navigator.storage?.persist?.();
  }
  if (reply.trouble !== latest?.trouble || hasMoved) say("trouble", reply.trouble);
  latest = reply;
  if (hasMoved) {
    document.querySelectorAll("dialog").forEach((open) => open.close());
    forgetView();
    hush();
  }
  if (reply.deed) download(reply.deed);
  deliver(reply.frame);
  clearTimeout(timer);
  if (reply.wake !== null && !document.hidden) timer = setTimeout(() => send("Tick"), reply.wake);
}

/** Paints what only the site has. @param {AnyFrame} frame */
export function show(frame) {
  say("loading", "");
  for (const back of document.querySelectorAll("button.back")) back.toggleAttribute("hidden", latest?.back === null);
  showDesk(frame.page === "desk" ? frame : null);
  if (frame.page === "sheet") {
    const hadNews = byId("sheet-items").querySelector("[role=alert]");
    say("sheet-title", frame.title);
    byId("sheet").classList.toggle("first", latest?.back === null);
    showList(byId("sheet-items"), frame.items, elementOf);
    showButtons("sheet-actions", frame.actions);
    const news = byId("sheet-items").querySelector("[role=alert]");
    if (hasMoved || (news && news !== hadNews)) byId("sheet-items").scrollTop = 0;
  }
  if (hasMoved) byId(frame.page === "sheet" ? "sheet-title" : "view").focus({ preventScroll: true });
  hasMoved = false;
}

/** @param {string} words */
function fail(words) {
  say("loading", "");
  say("trouble", words);
}

/** The service worker keeps no language until it is told of one. A version that waits needs it too. */
async function keepLanguage() {
  const own = await navigator.serviceWorker?.ready;
  for (const version of [own?.active, own?.waiting, own?.installing]) version?.postMessage(language());
}

export function changeLanguage() {
  send("Tick");
  keepLanguage();
}

export function begin() {
  document.body.classList.add("site");
  playAlone(send);
  worker.addEventListener("message", ({ data: { reply, isInHistory, fault } }) => {
    if (fault === "load") fail(word("page-not-loaded"));
    else if (fault) fail(word("page-crashed"));
    else if (reply) receive(reply, isInHistory);
  });
  const arrive = () => send({ Go: location.hash }, true);
  addEventListener("hashchange", arrive);
  arrive();
  document.addEventListener("visibilitychange", () => send(document.hidden ? "Away" : "Tick"));
  for (const back of document.querySelectorAll("button.back")) back.addEventListener("click", () => command({ Go: latest?.back ?? "" }));
  // Without it, as on a page that is not secure, the site works only online.
  navigator.serviceWorker?.register("service.js").then(keepLanguage, () => {});
}

worker.addEventListener("error", () => fail(word("page-not-loaded")));
