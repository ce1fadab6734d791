// The table apart from its game: the lobby, and the menu's list of who is there.

import { dress, nameOf, personRow, showButtons } from "./controls.js";
import { byId, html, say, showList } from "./dom.js";
import { word } from "./words.js";

/** @param {SeatScene} seat */
function seatRow({ look, name, title, state, yours, vacant, ready, controls }) {
  const tick = ready && html("span", { class: "tick", "aria-hidden": "true" }, ["✓"]);
  const row = personRow(look, nameOf(name), `${title} · ${state}`, tick, controls);
  row.className = yours ? "yours" : vacant ? "vacant" : "";
  return row;
}

/** @param {SpectatorScene} watcher */
function watcherRow({ name, state, controls }) {
  return personRow(null, nameOf(name), state, null, controls);
}

/** Shows the people, the rules and the controls in the lobby or in the menu.
 * @param {"lobby" | "menu"} place @param {TableScene} table */
export function showTable(place, table) {
  showList(byId(`${place}-seats`), table.seats, seatRow);
  showList(byId(`${place}-watchers`), table.spectators, watcherRow);
  byId(`${place}-watchers`).hidden = !table.spectators.length;
  showList(byId(`${place}-rules`), table.rules, (rule) => html("li", {}, [rule]));
  say(`${place}-game`, table.game);
  showButtons(`${place}-controls`, table.controls);
  dress(byId("leave"), table.leave);
}

/** @param {TableScene} table */
export function whoIs({ seats }) {
  const own = seats.find((seat) => seat.yours);
  return own ? word("page-who", { name: own.name, title: own.title }) : word("page-spectator");
}

/** @param {TableScene} table */
export function showLobby(table) {
  say("lobby-who", whoIs(table));
  showTable("lobby", table);
  say("lobby-standing", table.standing.join(" "));
  showButtons("presets", table.presets);
  say("lobby-notice", table.notice);
  say("awaited", table.awaited);
}
