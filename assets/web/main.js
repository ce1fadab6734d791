// Chooses between the page's screens, and runs a party's first: joining.

import { loadArt, picture } from "./art.js";
import { openChat, showChat } from "./chat.js";
import { byId, dialog, field, limit, say } from "./dom.js";
import { showGame } from "./game.js";
import "./keys.js";
import { offerLanguages } from "./languages.js";
import { showLegend } from "./legend.js";
import { greetAgain, join, listen, recall } from "./link.js";
import { hush } from "./reader.js";
import { shieldLastTap } from "./shield.js";
import { signal } from "./signals.js";
import { showLobby, showTable } from "./table.js";
import { word } from "./words.js";

/** The field that each of these farewells asks for. @type {Record<string, string>} */
const WANTED = { NeedsCode: "code", WrongCode: "code", NeedsPassword: "password", WrongPassword: "password" };

/** Only the site's copy of the page has a manifest. */
const site = document.querySelector("link[rel=manifest]") && (await import("./solo.js"));

/** @type {AnyFrame | null} */
let shown = null;

/** The menu covers the page's banner, so it has its own. @param {string} words */
function sayLost(words) {
  for (const id of ["lost", "menu-lost"]) say(id, words);
}

/** @param {"join" | "lobby" | "game" | "sheet"} wanted */
function showScreen(wanted) {
  if (byId(wanted).hidden) {
    document.querySelectorAll("dialog").forEach((open) => open.close());
    hush();
    byId(wanted).querySelector("header > div")?.append(byId("toast"));
  }
  for (const screen of ["join", "lobby", "game", "sheet"]) byId(screen).hidden = screen !== wanted;
  sayLost("");
}

/** @param {AnyFrame | null} frame */
function momentOf(frame) {
  if (frame?.page === "sheet") return frame.title;
  return frame?.page === "game" ? `${frame.keepsake.game} ${frame.rounds}` : frame?.page;
}

/** @param {AnyFrame} frame */
function showFrame(frame) {
  const moved = momentOf(frame) !== momentOf(shown);
  if (moved) shieldLastTap();
  if (moved && !site && frame.page === "game" && shown && shown.page !== "farewell") signal();
  shown = frame;
  showScreen(frame.page === "farewell" ? "join" : frame.page === "desk" ? "game" : frame.page);
  showGame(frame.page === "game" ? frame : null);
  site?.show(frame);
  if (frame.page === "sheet" || frame.page === "desk") return;
  if (frame.page === "farewell") return showFarewell(frame);
  if (frame.page === "lobby") showLobby(frame.table);
  showTable("menu", frame.table);
  showChat(frame.table);
}

/** @param {Extract<Frame, {page: "farewell"}>} farewell */
function showFarewell({ cause, words }) {
  say("refusal", words);
  byId("refusal").className = cause === "Left" ? "Quiet" : "Warning";
  if (WANTED[cause]) byId(`${WANTED[cause]}-row`).hidden = false;
  byId("refusal").scrollIntoView({ block: "nearest" });
}

/** @param {string} why */
function showLost(why = word("page-unreachable")) {
  const seated = shown && "table" in shown && shown.table.seats.some((seat) => seat.yours);
  if (byId("lost").hidden) sayLost(seated ? word("page-retrying-seated", { why }) : word("page-retrying", { why }));
}

/** Takes the code from the address, or else from the last visit, and goes back to a kept seat. */
function arrive() {
  const [scanned, known] = [location.hash.slice(1), recall()];
  say("refusal", "");
  field("name").value ||= known?.greeting.name ?? "";
  field("code").value = scanned || (known?.greeting.code ?? "");
  byId("code-row").hidden = Boolean(scanned);
  if (known?.seated) join({ ...known.greeting, code: field("code").value });
}

offerLanguages(() => {
  if (site) return site.changeLanguage();
  say("refusal", "");
  sayLost("");
  greetAgain();
});
limit("name", 16);
byId("join-form").addEventListener("submit", (event) => {
  event.preventDefault();
  say("refusal", "");
  const watch = event.submitter?.id === "watch";
  const code = field("code").value.trim();
  // A reload would take the address's code for the newer one.
  if (code !== location.hash.slice(1)) history.replaceState(null, "", ".");
  const name = field("name").value.trim() || word("page-nameless");
  join({ name, code, password: field("password").value, watch });
});
for (const opener of document.querySelectorAll("button")) {
  const { opens } = opener.dataset;
  if (!opens) continue;
  opener.addEventListener("click", () => {
    if (opens === "talk") return openChat(matchMedia("(pointer: fine)").matches);
    if (opens === "help") showLegend(shown?.page === "game" ? shown.scene.board : shown?.page === "desk" ? shown.board : null);
    dialog(opens).showModal();
  });
}

await loadArt(() => say("loading", word("page-art-not-loaded")));
for (const holder of document.querySelectorAll("[data-art]")) {
  holder.prepend(...(holder.getAttribute("data-art") ?? "").split(" ").map((name) => picture(name)));
}
listen({ frame: showFrame, lost: showLost });
if (site) {
  site.begin();
} else {
  say("loading", "");
  showScreen("join");
  arrive();
  addEventListener("hashchange", arrive);
}
