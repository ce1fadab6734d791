// Turns taps and drags on the board into commands.

import { showChosen } from "./board.js";
import { SURE_TAP } from "./camera.js";
import { byId, say } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { HIGH, WIDE, along, cellAt, edgeBetween, edgeNear, middle, same, sameEdge } from "./grid.js";
import { command } from "./link.js";
import { hearEdge } from "./reader.js";
import { shield } from "./shield.js";
import { camera, holdStill } from "./view.js";
import { word } from "./words.js";

/** The edge that a finger has picked, and whether it still waits for the second tap.
 * @typedef {{edge: Edge, unsure: boolean}} Choice */

/** Further than this from every edge, as a share of a cell, the pencil is on the cell's rune. */
const RUNE_MARGIN = 0.28;
/** A wall is drawn only this near an edge's middle, or it would take in those that end on it. */
const WALL_SPAN = 0.26;

/** @type {BoardScene} */
let board;
/** @type {Clicks | null} */
let clicks = null;
let rounds = 0;
let studying = false;
/** @type {Choice | null} */
let chosen = null;

/** @param {BoardScene} nextBoard @param {Clicks | null} nextClicks @param {number} nextRounds @param {boolean} study */
export function aimAt(nextBoard, nextClicks, nextRounds, study) {
  const moved = board?.cursor && !same(nextBoard.cursor, board.cursor);
  if (nextClicks?.aim !== "Edge" || nextRounds !== rounds || moved) chosen = null;
  [board, clicks, rounds, studying] = [nextBoard, nextClicks, nextRounds, study];
  choose(chosen);
}

/** @param {Choice | null} choice */
function choose(choice) {
  chosen = choice;
  showChosen(chosen?.edge ?? null);
  say("edge-note", chosen?.unsure ? word("page-tap-again") : "");
}

/** Where cells are narrow, a finger chooses an edge by one tap and confirms by a second.
 * @param {Edge} edge @param {PointerEvent} event */
function pickEdge(edge, event) {
  const again = sameEdge(edge, chosen?.edge);
  const sure = again || event.pointerType === "mouse" || camera.scale * WIDE >= SURE_TAP;
  if (!sure) return choose({ edge, unsure: true });
  command({ Edge: edge });
  // A pencil mark goes through its kinds, so its edge stays chosen.
  choose(again && clicks?.pencils ? { edge, unsure: false } : null);
  if (clicks?.pencils) return;
  hearEdge(edge);
  // An illusion puts its tool down, and a second tap would walk there.
  shield(event);
}

/** Several pawns on one cell are named in turn. @param {number[]} seats */
function pickTarget(seats) {
  const swap = board.plan && "swap" in board.plan.action ? board.plan.action.swap : null;
  const allowed = seats.filter((seat) => swap?.allowed.includes(seat));
  const next = allowed.find((seat) => seat > (swap?.target ?? -1)) ?? allowed[0] ?? seats[0];
  if (next !== undefined) command({ Pawn: next });
}

/** Whether it is the pencil that touches the board. A mouse's second button always is.
 * @param {PointerEvent} event */
function isPencil({ button }) {
  return Boolean(clicks?.pencils) && (clicks?.aim === "Edge" || button === 2);
}

/** @param {Point} point @param {PointerEvent} event */
function tap(point, event) {
  if (board.odds) return command({ Review: { Point: edgeNear(point, board.size, 0.5) } });
  if (!clicks) return;
  const [cell, marks] = [cellAt(point, board.size), clicks.aim === "Edge" || event.button === 2];
  if (studying && !(marks && cell)) {
    shield(event);
    return command({ Point: null });
  }
  if (!cell) return choose(null);
  if (marks) {
    const edge = edgeNear(point, board.size, clicks.pencils && board.runes.length ? RUNE_MARGIN : 0.5);
    if (edge) return pickEdge(edge, event);
    choose(null);
    return command({ Rune: cell });
  }
  const here = clicks.pawns.flatMap(([at], seat) => (same(at, cell) ? [seat] : []));
  if (clicks.aim === "Pawn") return pickTarget(here);
  if (clicks.snares) return command({ Snare: cell });
  if (clicks.aim) return command({ Cell: cell });
  const moves = here.map((seat) => clicks?.pawns[seat][1]);
  command({ Point: moves.find(Boolean) ?? null });
}

/** Follows a drag from cell to neighbouring cell.
 * @param {Cell} last @param {(from: Cell, to: Cell) => void} enter */
function byCells(last, enter) {
  const go = (/** @type {Cell} */ cell) => enter(last, (last = cell));
  return (/** @type {Point} */ point) => {
    const cell = cellAt(point, board.size);
    // Through a corner, or back from beyond the rim, there are cells between.
    while (cell && cell[0] !== last[0]) go([last[0] + Math.sign(cell[0] - last[0]), last[1]]);
    while (cell && cell[1] !== last[1]) go([last[0], last[1] + Math.sign(cell[1] - last[1])]);
  };
}

/** From an edge it draws walls, and from inside a cell an open way. @param {Point} origin @param {Cell} cell */
function pencilStroke(origin, cell) {
  const pencil = edgeNear(origin, board.size, RUNE_MARGIN) ? "Wall" : "Open";
  /** @type {Edge | null} */
  let last = null;
  const mark = (/** @type {Edge} */ edge) => {
    if (!sameEdge(edge, last)) command({ Stroke: { edge, pencil, first: !last } });
    last = edge;
  };
  choose(null);
  if (pencil === "Open") return byCells(cell, (from, to) => mark(edgeBetween(from, to)));
  return (/** @type {Point} */ point) => {
    const edge = edgeNear(point, board.size, RUNE_MARGIN);
    if (!edge) return;
    const [x, y] = middle(edge);
    if (Math.abs(edge.below ? (point[0] - x) / WIDE : (point[1] - y) / HIGH) <= WALL_SPAN) mark(edge);
  };
}

/** A drag from the plan draws the walk. @param {Cell} cell */
function walkStroke(cell) {
  const aim = clicks?.aim;
  if (typeof aim !== "object" || !aim?.Cell.some((planned) => same(planned, cell))) return null;
  command({ Cell: cell });
  return byCells(cell, (_, to) => command({ Cell: to }));
}

/** @param {Point} origin @param {PointerEvent} event */
function stroke(origin, event) {
  const [cell, begunIn] = [cellAt(origin, board.size), rounds];
  const visit = cell && (isPencil(event) ? pencilStroke(origin, cell) : walkStroke(cell));
  if (!visit) return null;
  let last = origin;
  // A quick finger is reported only here and there, so the line between is followed too.
  return (/** @type {Point} */ point) => {
    if (rounds === begunIn) along(last, (last = point)).filter((at) => camera.shows(at)).forEach(visit);
  };
}

watchGestures(byId("view"), camera, { tap, stroke, touched: holdStill });
