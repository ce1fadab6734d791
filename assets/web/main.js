// Chooses between the page's three screens, and runs the first: joining.

import { loadArt, picture } from "./art.js";
import { byId, field, say } from "./dom.js";
import { showGame } from "./game.js";
import { join, listen, recall } from "./link.js";
import { showChat, showLobby, showTable } from "./table.js";

/** @param {string} id */
function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** @param {"join" | "lobby" | "game"} wanted */
function showScreen(wanted) {
  if (byId(wanted).hidden) document.querySelectorAll("dialog").forEach((open) => open.close());
  for (const screen of ["join", "lobby", "game"]) byId(screen).hidden = screen !== wanted;
  say("lost", "");
}

/** @param {Frame} frame */
function showFrame(frame) {
  showScreen(frame.page === "farewell" ? "join" : frame.page);
  showGame(frame.page === "game" ? frame : null);
  if (frame.page === "farewell") {
    say("refusal", frame.words);
    if (frame.cause.endsWith("Password")) byId("password-row").hidden = false;
    if (frame.cause.endsWith("Code")) byId("code-row").hidden = false;
    return;
  }
  if (frame.page === "lobby") showLobby(frame.table);
  showTable("menu", frame.table);
  showChat(frame.table.chat);
}

/** @param {string} why */
function showLost(why = "The host cannot be reached.") {
  if (byId("lost").hidden) say("lost", `${why} Trying again… Your seat is kept.`);
}

byId("join-form").addEventListener("submit", (event) => {
  event.preventDefault();
  say("refusal", "");
  const watch = event.submitter?.id === "watch";
  join({ name: field("name").value, code: field("code").value.trim(), password: field("password").value, watch });
});
for (const opener of document.querySelectorAll("button")) {
  const { opens } = opener.dataset;
  if (opens) opener.addEventListener("click", () => dialog(opens).showModal());
}

await loadArt();
for (const holder of document.querySelectorAll("[data-art]")) {
  holder.prepend(...(holder.getAttribute("data-art") ?? "").split(" ").map((name) => picture(name)));
}
listen({ frame: showFrame, lost: showLost });
const known = recall();
field("name").value ||= known?.greeting.name ?? "";
showScreen("join");
arrive();
addEventListener("hashchange", arrive);

/** Takes the code from the address, or else from the last visit, and goes back to a kept seat. */
function arrive() {
  const [scanned, { greeting, seated } = {}] = [location.hash.slice(1), recall() ?? undefined];
  field("code").value = scanned || (greeting?.code ?? "");
  byId("code-row").hidden = Boolean(scanned);
  if (greeting && seated) join({ ...greeting, code: field("code").value });
}
