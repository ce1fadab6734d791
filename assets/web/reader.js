// The board in words, for a screen reader: a cursor that reads a cell, and news of each step and round.

import { showReading } from "./board.js";
import { byId, html } from "./dom.js";
import { HEADINGS, cellName, edgeBetween, same, sameEdge, shifted } from "./grid.js";
import { command } from "./link.js";
import { camera } from "./view.js";

/** @type {Record<string, Direction>} */
const ARROWS = { ArrowUp: "North", ArrowRight: "East", ArrowDown: "South", ArrowLeft: "West" };

/** @type {Record<Mark, string>} */
const MARKS = {
  wall: "wall",
  hidden: "hidden wall",
  doubtful: "doubtful wall",
  deduced: "must be a wall",
  illusion: "illusion",
  exposed: "open, after an illusion",
  pencil_wall: "pencilled wall",
  pencil_open: "pencilled open",
};

/** @type {Record<Footing, string>} */
const FOOTINGS = { known: "A sure step.", pencilled: "A pencilled step.", untried: "An unproved step.", blocked: "A step into a wall." };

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

/** Each saying is a new element, so that the same words are heard twice. @param {string} words */
function speak(words) {
  byId("spoken").replaceChildren(html("span", {}, [words]));
}

/** @param {BoardScene} scene @param {Edge} edge */
function stateOf(scene, edge) {
  const has = (/** @type {Edge[]} */ edges) => edges.some((other) => sameEdge(other, edge));
  const known = scene.marks.find((other) => sameEdge(other.edge, edge))?.mark;
  const pencilled = scene.pencil.find(([other]) => sameEdge(other, edge))?.[1];
  if (sameEdge(scene.plan?.illusion, edge)) return MARKS.illusion;
  if (has(scene.locked_doors)) return "locked door";
  if (has(scene.doors)) return "door";
  if (has(scene.walls)) return MARKS.wall;
  if (known) return MARKS[known];
  // A finished maze and the Devil's have every wall in sight.
  if (has(scene.paved) || scene.walls.length || scene.route.length) return "open";
  return pencilled ? MARKS[pencilled] : "unknown";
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
    return `${way}: ${next ? stateOf(board, edgeBetween(cell, next)) : "rim"}`;
  };
  const facts = [
    cellName(cell),
    rune && (rune.walls === null ? "A sleeping rune" : `Rune ${rune.walls}`),
    rune?.contradicted && "It does not fit your marks",
    board.exits.some(here) && "The gate",
    here(board.key) && "The key",
    ...board.pawns.map((pawn, seat) => here(pawn.cell) && names[seat]),
    (here(board.plan?.snare) || board.snares.some((snare) => here(snare.cell))) && "A snare",
    board.floor.some(([at, kind]) => here(at) && kind === "in_reach") && "In their reach",
    ...(board.tracks ?? []).map(({ cells, steps }) => cells.some(here) && `A track from ${cellName(cells[0])} to ${cellName(cells[1])}, in at most ${steps} steps`),
    ...Object.values(ARROWS).map(side),
  ];
  return `${facts.filter(Boolean).join(". ")}.`;
}

/** @param {BoardScene | undefined} scene */
function tipOf(scene) {
  return scene?.plan && "walk" in scene.plan.action ? scene.plan.action.walk.at(-1) : undefined;
}

/** @param {BoardScene | undefined} scene */
function pickedIn(scene) {
  if (!scene?.cursor) return "";
  if ("cell" in scene.cursor) return describe(scene.cursor.cell);
  const { x, y, below } = scene.cursor.edge;
  return `${cellName([x, y])}. ${below ? "South" : "East"}: ${stateOf(scene, scene.cursor.edge)}.`;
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
  const [before, picked] = [board, pickedIn(board)];
  // Whoever takes a shared screen must not find where the last player was looking.
  if (nextSeat !== seat || !same(next.size, before?.size)) {
    moveTo(null);
    speak("");
  }
  [board, names, clicks, seat] = [next, nextNames, nextClicks, nextSeat];
  const [tip, footing] = [tipOf(board), board.plan?.steps.at(-1)];
  if (pickedIn(board) && pickedIn(board) !== picked) {
    speak(pickedIn(board));
  } else if (tip && !same(tip, tipOf(before))) {
    moveTo(null);
    speak(`${footing ? FOOTINGS[footing] : ""} ${describe(tip)}`);
  } else if (cursor && !same(board.pencil, before.pencil)) {
    speak(describe(cursor));
  }
}

/** @param {LogRound | null} round The latest. @param {Card[]} cards @param {boolean} isNew */
export function hearRound(round, cards, isNew) {
  const move = (/** @type {LogMove} */ { text, remark }, /** @type {number} */ mover) => `${cards[mover].name}: ${[text, remark].filter(Boolean).join(", ")}`;
  lastRound = round ? `${[round.title, round.remark, ...round.moves.map(move)].filter(Boolean).join(". ")}.` : "";
  const own = board.pawns[seat]?.cell;
  if (isNew && round) speak(`${lastRound} ${own ? describe(own) : ""}`);
}

/** What a key does to the reading cursor, if anything. @param {KeyboardEvent} event @returns {(() => void) | null} */
export function readingAction({ code, shiftKey, target }) {
  const [cell, home] = [cursor, tipOf(board) ?? board.pawns[seat]?.cell ?? board.start ?? [0, 0]];
  if (shiftKey && ARROWS[code]) return () => moveTo(neighbour(cell ?? home, ARROWS[code]) ?? cell ?? home);
  if (code === "KeyC") return () => moveTo(home);
  if (code === "KeyL") return () => speak([lastRound, ...board.exits.map((exit) => `Gate ${cellName(exit)}.`)].join(" "));
  if (!cell || !clicks) return null;
  if (code === "KeyR" && clicks.pencils) return () => command({ Rune: cell });
  if (code === "Space" && !(target instanceof HTMLButtonElement)) return () => command(clicks?.snares ? { Snare: cell } : { Cell: cell });
  return null;
}
