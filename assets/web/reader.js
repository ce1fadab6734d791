// The board in words, for a screen reader: a cursor that reads a cell, and news of each step and round.

import { showReading } from "./board.js";
import { byId, html } from "./dom.js";
import { HEADINGS, cellName, edgeBetween, same, sameEdge, shifted } from "./grid.js";
import { command } from "./link.js";
import { camera } from "./view.js";
import { word } from "./words.js";

/** @type {Record<string, Direction>} */
const ARROWS = { ArrowUp: "North", ArrowRight: "East", ArrowDown: "South", ArrowLeft: "West" };

/** @type {Record<Direction, string>} */
const SIDES = { North: "page-north", East: "page-east", South: "page-south", West: "page-west" };

/** @type {Record<Mark, string>} */
const MARKS = {
  wall: "page-edge-wall",
  hidden: "page-edge-hidden",
  doubtful: "page-edge-doubtful",
  deduced: "page-edge-deduced",
  illusion: "page-edge-illusion",
  exposed: "page-edge-exposed",
  pencil_wall: "page-edge-pencil-wall",
  pencil_open: "page-edge-pencil-open",
};

/** @type {Record<Footing, string>} */
const FOOTINGS = { known: "page-step-known", pencilled: "page-step-pencilled", untried: "page-step-untried", blocked: "page-step-blocked" };

/** @type {BoardScene} */
let board;
/** By seat. @type {string[]} */
let names = [];
/** @type {Clicks | null} */
let clicks = null;
let seat = -1;
/** @type {Cell | null} */
let cursor = null;
let lastRound = "";
let isHushed = true;

/** Each saying is a new element, so that the same words are heard twice. @param {string} words */
function speak(words) {
  byId("spoken").replaceChildren(html("span", {}, [words]));
}

/** Leaves nothing of this board for a later screen. */
export function hush() {
  byId("spoken").replaceChildren();
  isHushed = true;
}

/** Makes a sentence of each fact that there is. @param {unknown[]} facts */
function sentences(facts) {
  return facts.filter(Boolean).map((fact) => word("page-heard-fact", { fact: `${fact}` })).join(" ");
}

/** @param {Direction} way @param {string} state Its message's id. */
function sideOf(way, state) {
  return word("page-heard-side", { side: word(SIDES[way]), state: word(state) });
}

/** The id of its message. @param {BoardScene} scene @param {Edge} edge */
function stateOf(scene, edge) {
  const has = (/** @type {Edge[]} */ edges) => edges.some((other) => sameEdge(other, edge));
  const known = scene.marks.find((other) => sameEdge(other.edge, edge))?.mark;
  const pencilled = scene.pencil.find(([other]) => sameEdge(other, edge))?.[1];
  if (sameEdge(scene.plan?.illusion, edge)) return MARKS.illusion;
  if (has(scene.locked_doors)) return "page-edge-locked-door";
  if (has(scene.doors)) return "page-edge-door";
  if (has(scene.walls)) return MARKS.wall;
  if (known) return MARKS[known];
  // A finished maze and the Devil's have every wall in sight.
  if (has(scene.paved) || scene.walls.length || scene.route.length) return "page-edge-open";
  return pencilled ? MARKS[pencilled] : "page-edge-unknown";
}

/** @param {Cell} cell @param {Direction} way @returns {Cell | null} */
function neighbour(cell, way) {
  const next = shifted(cell, ...HEADINGS[way]);
  return next.every((at, axis) => at >= 0 && at < board.size[axis]) ? next : null;
}

/** @param {Cell} cell */
function describe(cell) {
  const here = (/** @type {Cell | null | undefined} */ other) => same(other, cell);
  const rune = board.runes.find((rune) => here(rune.cell));
  const side = (/** @type {Direction} */ way) => {
    const next = neighbour(cell, way);
    return sideOf(way, next ? stateOf(board, edgeBetween(cell, next)) : "page-edge-rim");
  };
  const facts = [
    cellName(cell),
    rune && (rune.walls === null ? word("page-heard-rune-sleeping") : word("page-heard-rune", { count: rune.walls })),
    rune?.contradicted && word("page-heard-contradicted"),
    board.exits.some(here) && word("page-heard-gate"),
    here(board.key) && word("page-heard-key"),
    ...board.pawns.map((pawn, seat) => here(pawn.cell) && names[seat]),
    (here(board.plan?.snare) || board.snares.some((snare) => here(snare.cell))) && word("page-heard-snare"),
    board.floor.some(([at, kind]) => here(at) && kind === "in_reach") && word("page-heard-reach"),
    ...(board.tracks ?? []).map(({ cells, steps }) => cells.some(here) && word("page-heard-track", { from: cellName(cells[0]), to: cellName(cells[1]), count: steps })),
    ...Object.values(ARROWS).map(side),
  ];
  return sentences(facts);
}

/** @param {BoardScene | undefined} scene */
function tipOf(scene) {
  return scene?.plan && "walk" in scene.plan.action ? scene.plan.action.walk.at(-1) : undefined;
}

/** @param {BoardScene | undefined} scene */
function pickedIn(scene) {
  if (!scene?.cursor) return "";
  return "cell" in scene.cursor ? describe(scene.cursor.cell) : describeEdge(scene, scene.cursor.edge);
}

/** @param {BoardScene} scene @param {Edge} edge */
function describeEdge(scene, edge) {
  return sentences([cellName([edge.x, edge.y]), sideOf(edge.below ? "South" : "East", stateOf(scene, edge))]);
}

/** A pointer picks an edge without moving the keyboard's cursor, which was read out last.
 * @param {Edge} edge */
export function hearEdge(edge) {
  speak(describeEdge(board, edge));
}

/** @param {Cell | null} cell */
function moveTo(cell) {
  showReading((cursor = cell));
  if (!cell) return;
  camera.fit(cell);
  speak(describe(cell));
}

/** Says what has changed under the player's hand.
 * @param {BoardScene} next @param {string[]} nextNames @param {Clicks | null} nextClicks @param {number} nextSeat */
export function hearBoard(next, nextNames, nextClicks, nextSeat) {
  const before = isHushed ? undefined : board;
  const picked = pickedIn(before);
  // Whoever takes a shared screen must not find where the last player was looking.
  if (nextSeat !== seat || !same(next.size, before?.size)) {
    moveTo(null);
    speak("");
  }
  [board, names, clicks, seat, isHushed] = [next, nextNames, nextClicks, nextSeat, false];
  const [tip, footing] = [tipOf(board), board.plan?.steps.at(-1)];
  if (pickedIn(board) && pickedIn(board) !== picked) {
    speak(pickedIn(board));
  } else if (tip && !same(tip, tipOf(before))) {
    moveTo(null);
    speak(`${footing ? word(FOOTINGS[footing]) : ""} ${describe(tip)}`);
  } else if (cursor && !same(board.pencil, before?.pencil)) {
    speak(describe(cursor));
  }
}

/** @param {LogRound | null} round The latest. @param {Card[]} cards @param {boolean} isNew */
export function hearRound(round, cards, isNew) {
  const move = (/** @type {LogMove} */ { text, remark }, /** @type {number} */ mover) => {
    const { name } = cards[mover];
    return text && remark ? word("page-heard-move-remarked", { name, move: text, remark }) : word("page-heard-move", { name, move: text || remark });
  };
  lastRound = round ? sentences([round.title, round.remark, ...round.moves.map(move)]) : "";
  const own = board.pawns[seat]?.cell;
  if (isNew && round) speak(`${lastRound} ${own ? describe(own) : ""}`);
}

/** What a key does to the reading cursor, if anything. @param {KeyboardEvent} event @returns {(() => void) | null} */
export function readingAction({ code, shiftKey, target }) {
  const [cell, home] = [cursor, tipOf(board) ?? board.pawns[seat]?.cell ?? board.start ?? [0, 0]];
  if (shiftKey && ARROWS[code]) return () => moveTo(neighbour(cell ?? home, ARROWS[code]) ?? cell ?? home);
  if (code === "KeyC") return () => moveTo(home);
  if (code === "KeyL") return () => speak(`${lastRound} ${sentences(board.exits.map((exit) => word("page-gate-at", { cell: cellName(exit) })))}`);
  if (!cell || !clicks) return null;
  if (code === "KeyR" && clicks.pencils) return () => command({ Rune: cell });
  if (code === "Space" && !(target instanceof HTMLButtonElement)) return () => command(clicks?.snares ? { Snare: cell } : { Cell: cell });
  return null;
}
