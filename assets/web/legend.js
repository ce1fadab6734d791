// What each thing on the board means, painted by the code that paints the board.

import { colourOf, stamp, stepArrow } from "./art.js";
import { byId, html, svg } from "./dom.js";
import { centre, middle, shifted } from "./grid.js";
import { chalk, footprints, paving, rune } from "./ground.js";
import { arc, mark } from "./pieces.js";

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
 * @param {BoardScene | null} board @returns {[boolean, Element, string, string][]} */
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
    [true, onCell(stamp("gate", shifted(AT, 0, 28), { scale: 0.8 })), "The gate.", "The first to reach it wins."],
    [runes, onCell(rune(RUNE, false)), "A rune", "counts the walls round its cell, apart from the rim. It never lies."],
    [runes, onCell(stamp("glyph-eye", AT, { opacity: 0.6 })), "A sleeping rune", "wakes when a mortal ends a walk near it."],
    [runes, onCell(rune({ ...RUNE, settled: true }, false)), "A grey rune", "has no more to tell."],
    [runes, onCell(rune({ ...RUNE, contradicted: true }, false)), "A flagged rune", "does not fit your pencil marks."],
    [key, onCell(stamp("key", AT, { scale: 0.8 })), "The key.", "End a walk on it to take it. Passing over is not enough."],
    [key, onEdge(stamp("door-locked", middle(FLOOR)), stamp("badge-lock", middle(FLOOR))), "A locked door", "costs your key, and locks behind you. Without a key it is a wall."],
    [!board || board.doors.length > 0, onEdge(stamp("door", middle(FLOOR))), "A door", "is open to all."],
    [true, onEdge(mark(FLOOR, "wall")), "A wall", "that has been found. Your bumps are your secret, unless the map is shared."],
    [true, onEdge(mark(FLOOR, "deduced")), "Flat bricks", "must be a wall, as every corner touches one."],
    [true, figure(middle(SIDE), paving(SIDE)), "Paving", "is proved open, and safe to walk."],
    [true, figure(middle(SIDE), footprints([SIDE, [0]], [OWN])), "Footprints", "show a way that has been walked."],
    [true, onCell(...steps), "Your steps:", "a solid arrow is sure, a hatched one rests on pencil, and a “?” may hit a wall."],
    [true, onEdge(chalk([FLOOR, "pencil_wall"])), "A pencilled wall", "is your own note. With Pencil on, tap an edge, or drag along edges."],
    [true, figure(middle(SIDE), chalk([SIDE, "pencil_open"])), "Pencilled open.", "Tap the edge again, or drag from cell to cell."],
    [true, figure(shifted(middle(SIDE), 0, -8), move), "A rival’s move", "with its roll, but not its way. Tap their face to see the paths that fit."],
    [true, onCell(short), "A short stop.", "A rival had steps left here, so a wall may be near."],
    [true, onCell(stamp("badge-swap", AT, { scale: 1.8 })), "A swap", "trades places with a rival in range, instead of walking. This one could swap with you."],
    [devil, onCell(stamp("devil", shifted(AT, 0, 30), { scale: 0.85 })), "The Devil", "is slow, but sees every wall. If he is out first, all mortals lose."],
    [devil, onEdge(mark(FLOOR, "doubtful")), "A doubtful wall", "may have been his illusion: a false wall, for one round."],
    [devil, onEdge(mark(FLOOR, "exposed")), "An exposed illusion.", "Walk on through."],
    [devil, onCell(stamp("snare", AT, { scale: 0.85 })), "His snare,", "where he guessed that a walk would end."],
    [devil, onCell(stamp("snare-sprung", AT, { scale: 0.85 })), "A catch.", "Next round he gains half that mortal’s roll, and the mortal has a step fewer."],
    [seesAll, onCell(svg("rect", { x: 12, y: 10, width: 64, height: 58, fill: "#3f6f92" })), "Blue floor", "is what the mortal whom you watch can reach. Paving and standing walls are what they know."],
    [seesAll, onEdge(mark(FLOOR, "hidden")), "A hidden wall,", "which only the Devil sees."],
    [seesAll, onEdge(mark(FLOOR, "illusion")), "An illusion,", "as the Devil sees it."],
  ];
}

/** @param {BoardScene | null} board */
export function showLegend(board) {
  const rows = entries(board).filter(([belongs]) => belongs).map(([, drawing, name, meaning]) =>
    html("li", {}, [drawing, html("p", {}, [html("b", {}, [name]), ` ${meaning}`])]),
  );
  byId("legend").replaceChildren(...rows);
}
