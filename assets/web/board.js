// Paints the board in layers, each only where its data changed, and plays a round out.

import { clues } from "./clues.js";
import { byId, refill, showList, svg } from "./dom.js";
import { centre, walked } from "./grid.js";
import * as ground from "./ground.js";
import * as pieces from "./pieces.js";

/** From the bottom up. */
const NAMES = /** @type {const} */ ([
  "stone", "light", "start", "paving", "footprints", "pencil", "moves", "snares", "runes", "walls", "marks",
  "fixtures", "clues", "pawns", "aside", "plan", "cursor", "chosen", "reading",
]);
const layers = /** @type {Record<typeof NAMES[number], SVGElement>} */ (
  Object.fromEntries(NAMES.map((name) => [name, byId("world").appendChild(svg("g", { class: `layer-${name}` }))]))
);

/** The runes in the open and those that have moved aside. A large board has thousands, so they are
 * sorted only when something has changed.
 * @type {{from: RuneScene[], covered: string, open: RuneScene[], aside: RuneScene[]} | undefined} */
let runes;

/** @param {BoardScene} board */
function sortRunes(board) {
  const cells = ground.covered(board);
  if (runes?.from === board.runes && runes.covered === cells.join(" ")) return runes;
  const isCovered = (/** @type {RuneScene} */ { cell }) => cells.some(([x, y]) => x === cell[0] && y === cell[1]);
  const aside = board.runes.filter((rune) => rune.walls !== null && isCovered(rune));
  return (runes = { from: board.runes, covered: cells.join(" "), open: board.runes.filter((rune) => !isCovered(rune)), aside });
}

/** @param {BoardScene} board */
export function showBoard(board) {
  const { size, pawns, exits, occasion } = board;
  const [looks, { open, aside }] = [pawns.map((pawn) => pawn.look), sortRunes(board)];
  const traces = occasion === "race" ? board.short_stops : board.trails;
  const moves = [looks, occasion, traces, board.route, board.walks, board.fan, board.arcs];
  const fixtures = [board.illusions, board.doors, board.locked_doors, exits, board.key];
  const cursor = board.cursor && "edge" in board.cursor ? [board.cursor.edge] : [];

  refill(layers.stone, [size, board.style], () => ground.stone(board));
  refill(layers.light, [size, pawns, exits, board.floor], () => ground.light(board));
  refill(layers.start, [size, board.start], () => ground.rimAndStart(board));
  showList(layers.paving, board.paved, ground.paving);
  showList(layers.footprints, board.trails, (trail) => ground.footprints(trail, looks), looks);
  showList(layers.pencil, board.pencil, ground.chalk);
  refill(layers.moves, moves, () => pieces.moves(board));
  refill(layers.snares, [board.snares, board.plan?.snare], () => pieces.snares(board));
  showList(layers.runes, open, (rune) => ground.rune(rune, false));
  showList(layers.walls, board.walls, (edge) => pieces.mark(edge, "low"));
  showList(layers.marks, board.marks, (known) => pieces.knownEdge(known, looks), looks);
  refill(layers.fixtures, fixtures, () => pieces.fixtures(board));
  refill(layers.clues, [board.tracks, board.proof, board.odds, board.advice, board.likely_walks, board.illusion_costs, board.snare_gains], () => clues(board));
  refill(layers.pawns, [pawns, board.threats, aside.map((rune) => rune.cell)], () => pieces.pawns(board));
  showList(layers.aside, aside, (rune) => ground.rune(rune, true));
  refill(layers.plan, [board.plan, board.cursor, pawns], () => pieces.plan(board));
  showList(layers.cursor, cursor, (edge) => pieces.frame(edge, "cursor"));
}

/** Frames the edge that a finger has picked. @param {Edge | null} edge */
export function showChosen(edge) {
  showList(layers.chosen, edge ? [edge] : [], (chosen) => pieces.frame(chosen, "chosen"));
}

/** Rings the cell that is being read out. @param {Cell | null} cell */
export function showReading(cell) {
  showList(layers.reading, cell ? [cell] : [], (read) => pieces.ring(centre(read), 38, "cursor"));
}

/** Walks each pawn from where it was to where it now stands. @param {RoundMotion} reveal */
export function playOut({ moves }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  // The snare shows itself only as the walks end.
  layers.snares.animate({ opacity: [0, 0, 1], filter: ["none", "brightness(4)", "none"], offset: [0, 0.65, 1] }, 1300);
  moves.forEach(([{ from, to, cell }, walk], seat) => {
    glide(seat, [...(walk ? walked(walk) : [from]), to, cell]);
  });
}

/** Moves a pawn along these cells, to the last, where it already stands. @param {number} seat @param {Cell[]} cells */
export function glide(seat, cells) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [x, y] = centre(cells[cells.length - 1]);
  const frames = cells.map(centre).map((at) => ({ transform: `translate(${at[0] - x}px, ${at[1] - y}px)` }));
  layers.pawns.children[seat].animate(frames, { duration: 900, easing: "ease-in-out" });
}
