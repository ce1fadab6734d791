// What each thing on the board means, painted by the code that paints the board.

import { colourOf, stamp, stepArrow } from "./art.js";
import { byId, html, svg } from "./dom.js";
import { centre, middle, shifted } from "./grid.js";
import { chalk, footprints, paving, rune } from "./ground.js";
import { arc, mark } from "./pieces.js";
import { word } from "./words.js";

/** @type {Cell} */
const CELL = [0, 0];
const [SIDE, FLOOR] = [{ x: 0, y: 0, below: false }, { x: 0, y: 0, below: true }];
const RUNE = { cell: CELL, walls: 2, settled: false, contradicted: false, flare: null };
/** @type {Footing[]} */
const FOOTINGS = ["known", "pencilled", "untried"];
const AT = centre(CELL);
const [OWN, RIVAL] = [{ Mortal: 0 }, { Mortal: 2 }];

/** @param {Point} at @param {Element[]} shapes */
function figure([x, y], ...shapes) {
  return svg("svg", { viewBox: `${x - 48} ${y - 36} 96 72`, class: "figure", "aria-hidden": "true" }, shapes);
}

/** Each entry says whether it belongs to this game. Outside a game, all do.
 * @param {BoardScene | null} board @returns {[boolean, Element, string][]} */
function entries(board) {
  const [runes, key] = [!board || board.runes.length > 0, !board || board.key !== null];
  const devil = !board || board.pawns.some((pawn) => pawn.look === "Devil");
  const seesAll = !board || board.marks.some((known) => known.mark === "hidden");
  const onCell = (/** @type {Element[]} */ ...shapes) => figure(AT, ...shapes);
  const onEdge = (/** @type {Element[]} */ ...shapes) => figure(middle(FLOOR), ...shapes);
  const move = arc({ seat: 0, cells: [CELL, [1, 0]], swap: false, roll: 4 }, colourOf(RIVAL));
  const steps = FOOTINGS.map((footing, place) => stepArrow(shifted(AT, 32 * place - 32, 0), 0, footing));
  const stop = svg("circle", { cx: 0, cy: 0, r: 10, fill: colourOf(RIVAL) });
  const short = svg("g", { transform: `translate(${AT}) scale(2)` }, [stop, stamp("bang", [0, 0])]);
  return [
    [true, onCell(stamp("gate", shifted(AT, 0, 28), { scale: 0.8 })), "page-sign-gate"],
    [runes, onCell(rune(RUNE, false)), "page-sign-rune"],
    [runes, onCell(stamp("glyph-eye", AT, { opacity: 0.6 })), "page-sign-rune-sleeping"],
    [runes, onCell(rune({ ...RUNE, settled: true }, false)), "page-sign-rune-grey"],
    [runes, onCell(rune({ ...RUNE, contradicted: true }, false)), "page-sign-rune-flagged"],
    [key, onCell(stamp("key", AT, { scale: 0.8 })), "page-sign-key"],
    [key, onEdge(stamp("door-locked", middle(FLOOR)), stamp("badge-lock", middle(FLOOR))), "page-sign-locked-door"],
    [!board || board.doors.length > 0, onEdge(stamp("door", middle(FLOOR))), "page-sign-door"],
    [true, onEdge(mark(FLOOR, "wall")), "page-sign-wall"],
    [true, onEdge(mark(FLOOR, "deduced")), "page-sign-deduced"],
    [true, figure(middle(SIDE), paving(SIDE)), "page-sign-paving"],
    [true, figure(middle(SIDE), footprints([SIDE, [0]], [OWN])), "page-sign-footprints"],
    [true, onCell(...steps), "page-sign-steps"],
    [true, onEdge(chalk([FLOOR, "pencil_wall"])), "page-sign-pencil-wall"],
    [true, figure(middle(SIDE), chalk([SIDE, "pencil_open"])), "page-sign-pencil-open"],
    [true, figure(shifted(middle(SIDE), 0, -8), move), "page-sign-move"],
    [true, onCell(short), "page-sign-short-stop"],
    [true, onCell(stamp("badge-swap", AT, { scale: 1.8 })), "page-sign-swap"],
    [devil, onCell(stamp("devil", shifted(AT, 0, 30), { scale: 0.85 })), "page-sign-devil"],
    [devil, onEdge(mark(FLOOR, "doubtful")), "page-sign-doubtful"],
    [devil, onEdge(mark(FLOOR, "exposed")), "page-sign-exposed"],
    [devil, onCell(stamp("snare", AT, { scale: 0.85 })), "page-sign-snare"],
    [devil, onCell(stamp("snare-sprung", AT, { scale: 0.85 })), "page-sign-catch"],
    [seesAll, onCell(svg("rect", { x: 12, y: 10, width: 64, height: 58, fill: "#3f6f92" })), "page-sign-reach"],
    [seesAll, onEdge(mark(FLOOR, "hidden")), "page-sign-hidden"],
    [seesAll, onEdge(mark(FLOOR, "illusion")), "page-sign-illusion"],
  ];
}

/** @param {BoardScene | null} board */
export function showLegend(board) {
  const rows = entries(board).filter(([belongs]) => belongs).map(([, drawing, id]) =>
    html("li", {}, [drawing, html("p", {}, word(id).split("*").map((part, at) => (at % 2 ? html("b", {}, [part]) : part)))]),
  );
  byId("legend").replaceChildren(...rows);
}
