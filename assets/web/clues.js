// What a riddle, a proof, a hint or a review adds to a board.

import { colourOf, stamp } from "./art.js";
import { svg } from "./dom.js";
import { bearing, between, centre, middle, shifted } from "./grid.js";
import { chalk, paving } from "./ground.js";
import { arc, frame, line, mark, ring } from "./pieces.js";
import { word } from "./words.js";

const GOLD = "#f5c451";

/** @param {TrackScene} track @param {number} index */
function track({ cells, steps, paths }, index) {
  const colour = colourOf({ Mortal: 1 + (index % 5) });
  const [from, to] = cells.map(centre);
  const fitting = (paths ?? []).map((path, place, all) => line(path, (place / all.length - 0.5) * 30, { stroke: colour }));
  return [
    ...fitting,
    svg("circle", { cx: from[0], cy: from[1], r: 31, class: "line", stroke: colour }),
    arc({ seat: 0, cells, swap: false, roll: steps }, colour),
    stamp("dart", shifted(to, (from[0] > to[0] ? 1 : -1) * 27, 20), { tint: colour, turn: bearing(from, to) }),
  ];
}

/** Its clues are ringed, what it rests on is outlined, and what it settles is drawn in. @param {ProofScene} step */
function proof({ runes, corner, track, given, supposed, settled }) {
  const post = corner?.map(middle);
  return [
    ...runes.map((cell) => ring(centre(cell), 30, "chosen")),
    post && ring(between(between(post[0], post[1]), between(post[2], post[3])), 12, "chosen"),
    track && arc({ seat: 0, cells: track, swap: false, roll: null }, GOLD),
    ...given.map((edge) => frame(edge, "given")),
    supposed && chalk([supposed[0], supposed[1] ? "pencil_wall" : "pencil_open"]),
    supposed && stamp("badge-query", middle(supposed[0])),
    ...settled.flatMap(([edge, wall]) => [wall ? mark(edge, "deduced") : paving(edge), frame(edge, "chosen")]),
  ];
}

/** @param {Point} at @param {string} text @param {string} [kind] */
function tag([x, y], text, kind = "") {
  return svg("text", { x, y: y + 7, class: `tag ${kind}` }, [text]);
}

/** @param {number} steps */
function gainOf(steps) {
  return `+${steps.toFixed(1).replace(".", word("page-decimal-point"))}`;
}

/** @param {Odds} odds */
function odds({ usual, is_rough, edges }) {
  return edges.map(([edge, chance]) => {
    const words = is_rough ? (chance > usual ? "▲" : "▽") : `${Math.min(Math.max(Math.round(100 * chance), 1), 99)}`;
    return tag(middle(edge), words, chance > usual ? "likely" : "");
  });
}

/** @param {BoardScene} board */
export function clues(board) {
  const { advice, pawns } = board;
  const likely = (/** @type {LikelyWalk} */ { seat, cells, chance }) => line(cells, 6 * seat - 6, { stroke: colourOf(pawns[seat].look), opacity: 0.35 + 0.6 * chance });
  return [
    ...(board.tracks ?? []).flatMap(track),
    advice && ("walk" in advice ? line(advice.walk, 13, { stroke: GOLD, "stroke-dasharray": "12 9" }) : ring(centre(advice.swap), 36, "chosen")),
    ...board.likely_walks.map(likely),
    ...board.illusion_costs.slice(0, 3).map(([edge, cost]) => tag(middle(edge), gainOf(cost))),
    ...board.snare_gains.map(([cell, gain]) => tag(shifted(centre(cell), 0, 27), gainOf(gain), "likely")),
    ...(board.odds ? odds(board.odds) : []),
    ...(board.proof ? proof(board.proof) : []),
  ];
}
