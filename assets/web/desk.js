// A riddle or a review, in the place of a game.

import { glide, showBoard } from "./board.js";
import { showButtons } from "./controls.js";
import { byId, html, say, showList } from "./dom.js";
import { clearGame } from "./game.js";
import { same } from "./grid.js";
import { elementOf } from "./items.js";
import { showPad } from "./order.js";
import { hearBoard, hearRound } from "./reader.js";
import { aimAt } from "./touch.js";
import { showView } from "./view.js";

/** @type {Desk | null} */
let shown = null;

/** @param {Desk | null} desk */
export function showDesk(desk) {
  const before = shown;
  shown = desk;
  byId("panel").hidden = !desk || Boolean(desk.pad);
  byId("help-race").hidden = Boolean(desk?.rules.length);
  byId("help-rules").hidden = !desk?.rules.length;
  showButtons("help-actions", desk?.pad ? desk.actions : []);
  if (!desk) return;

  const { board, clicks, pad } = desk;
  clearGame();
  byId("game").className = pad ? "desk" : "desk over";
  say("title", desk.title);
  say("who", desk.subtitle);
  say("caption", desk.caption.text);
  byId("caption").className = desk.caption.tone;
  say("notice", desk.notice);
  Object.assign(byId("hold-up"), { hidden: !desk.notice, className: "Tip" });
  showList(byId("help-rules"), desk.rules, (rule) => html("li", {}, [rule]));
  showPad(pad, clicks?.aim === "Edge");
  showButtons("panel-actions", desk.actions);
  showList(byId("panel-items"), desk.items, elementOf);
  showBoard(board);
  aimAt(board, clicks, 0, false);
  showView(board, { game: 0, rounds: 0, over: !pad, seat: 0 }, desk.sight ?? undefined);
  hearBoard(board, desk.names, clicks, 0);
  hearRound(null, [], false);

  const way = before?.clicks?.aim;
  if (way && typeof way === "object" && !pad && same(way.Cell.at(-1), board.pawns[0].cell)) glide(0, way.Cell);
}
