// The table apart from its game: the lobby, the menu's list of seats, and the chat.

import { colourOf, portrait } from "./art.js";
import { byId, field, html, refill, say } from "./dom.js";
import { command } from "./link.js";

/** @param {Control} control */
export function button({ label, command: wish, enabled, selected, main }) {
  const looks = { class: main && "main", "aria-pressed": selected && "true", disabled: !enabled && "" };
  const element = html("button", { type: "button", ...looks }, [label]);
  element.addEventListener("click", () => command(wish));
  return element;
}

/** @param {string} id @param {Control[]} controls */
export function showButtons(id, controls) {
  refill(byId(id), controls, () => controls.map(button));
  byId(id).hidden = !controls.length;
}

/** @param {Look} look @param {string} name @param {string} detail @param {import("./dom.js").Child[]} rest */
export function seatRow(look, name, detail, rest) {
  const words = html("div", {}, [html("b", {}, [html("bdi", {}, [name])]), html("small", {}, [detail])]);
  return html("li", {}, [portrait(look), words, ...rest]);
}

/** @param {SeatScene} seat */
function seatOf({ look, name, title, state, yours, vacant, ready, controls }) {
  const tick = ready && html("span", { class: "tick", "aria-hidden": "true" }, ["✓"]);
  const row = seatRow(look, name, `${title} · ${state}`, [tick, ...controls.map(button)]);
  row.className = yours ? "yours" : vacant ? "vacant" : "";
  return row;
}

/** Shows the seats, the rules and the controls in the lobby or in the menu.
 * @param {"lobby" | "menu"} place @param {TableScene} table */
export function showTable(place, table) {
  refill(byId(`${place}-seats`), table.seats, () => table.seats.map(seatOf));
  refill(byId(`${place}-rules`), table.rules, () => table.rules.map((rule) => html("li", {}, [rule])));
  say(`${place}-game`, table.game);
  const watchers = table.spectators.map(({ name }) => name);
  say(`${place}-watchers`, watchers.length ? `Watching: ${watchers.join(", ")}` : "");
  showButtons(`${place}-controls`, table.controls);
}

/** @param {TableScene} table */
export function showLobby(table) {
  showTable("lobby", table);
  say("lobby-standing", table.standing.join(" "));
  showButtons("presets", table.presets);
  say("awaited", table.notice ?? table.awaited);
}

/** @param {ChatLine} line */
function chatLine({ speaker, text }) {
  const name = speaker && html("b", {}, [html("bdi", {}, [speaker[0]]), ": "]);
  if (name && speaker?.[1]) name.style.color = colourOf(speaker[1]);
  return html("p", { class: !speaker && "news" }, [name, html("bdi", {}, [text])]);
}

/** Shows the chat, and its newest line for a moment over whatever is on the screen.
 * @param {ChatLine[]} lines */
export function showChat(lines) {
  const [chat, latest] = [byId("chat"), lines.at(-1)];
  refill(chat, lines, () => {
    byId("toast").replaceChildren(latest?.speaker ? chatLine(latest) : "");
    requestAnimationFrame(() => (chat.scrollTop = chat.scrollHeight));
    return lines.map(chatLine);
  });
}

byId("chat-form").addEventListener("submit", (event) => {
  event.preventDefault();
  command({ Say: field("remark").value });
  field("remark").value = "";
});
