// The board: paints its layers, plays a round out, and turns touches into commands.

import { Camera } from "./camera.js";
import { byId, refill, say, svg } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { WIDE, cellAt, centre, edgeNear, middle, same, walked } from "./grid.js";
import * as ground from "./ground.js";
import { command } from "./link.js";
import * as pieces from "./pieces.js";

/** Beside narrower cells, in pixels, an edge is chosen by one tap and confirmed by a second. */
const SURE_TAP = 44;
/** Further than this from every edge, the pencil is on the cell's rune. */
const RUNE_MARGIN = 0.28;

const camera = new Camera(byId("view"), byId("world"), byId("labels"));
const layers = Array.from({ length: 9 }, () => byId("world").appendChild(svg("g")));
const [, lightLayer, , , , , pawnLayer] = layers;
lightLayer.setAttribute("class", "light");

/** @type {Board} */
let board;
/** @type {Clicks | null} */
let clicks = null;
/** @type {Edge | null} */
let chosen = null;

/** @param {Board} next @param {Clicks | null} nextClicks @param {boolean} fresh A new game or its end. */
export function showBoard(next, nextClicks, fresh) {
  const before = fresh ? null : tip(board);
  if (!same(nextClicks?.aim, clicks?.aim)) chosen = null;
  [board, clicks] = [next, nextClicks];
  if (fresh) camera.reset(board.size, !clicks);
  const now = tip(board);
  if (now && !same(now, before)) camera.keepInSight(now);
  paint();
}

/** The end of the planned walk. @param {Board} board */
function tip({ plan }) {
  return plan && "walk" in plan.action ? plan.action.walk.at(-1) : null;
}

function paint() {
  // The plan changes at every tap, and the rest seldom.
  const rest = { ...board, plan: null, cursor: null };
  /** @type {[unknown, () => import("./dom.js").Child[]][]} */
  const contents = [
    [[board.size, board.style], () => ground.stone(board)],
    [[board.size, board.pawns, board.exits, board.floor], () => ground.light(board)],
    [rest, () => ground.paving(board)],
    [rest, () => pieces.moves(board)],
    [rest, () => ground.runes(board, false)],
    [rest, () => pieces.walls(board)],
    [[board.pawns, board.threats, board.runes], () => pieces.pawns(board)],
    [rest, () => ground.runes(board, true)],
    [[board, chosen], () => pieces.plan(board, chosen)],
  ];
  contents.forEach(([data, build], index) => refill(layers[index], data, build));
  const about = chosen ?? board.plan?.illusion;
  const note = clicks?.edge_notes.find(([edge]) => same(edge, about))?.[1];
  say("edge-note", [note, chosen && "Tap it again to confirm."].filter(Boolean).join(" "));
}

/** Walks each pawn from where it was to where it now stands. @param {Reveal} reveal */
export function playOut({ moves }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  moves.forEach(([{ from, to, cell }, walk], seat) => {
    const [x, y] = centre(cell);
    const stops = [...(walk ? walked(walk) : [from]), to, cell].map(centre);
    const frames = stops.map((at) => ({ transform: `translate(${at[0] - x}px, ${at[1] - y}px)` }));
    pawnLayer.children[seat].animate(frames, { duration: 900, easing: "ease-in-out" });
  });
}

/** @param {Edge} edge */
function pickEdge(edge) {
  const sure = same(edge, chosen) || camera.shownScale() * WIDE >= SURE_TAP;
  if (sure) command({ Edge: edge });
  // A pencil mark goes through its kinds, so its edge stays chosen.
  chosen = sure && !(chosen && clicks?.pencils) ? null : edge;
  paint();
}

/** @param {Point} point */
function tap(point) {
  const cell = cellAt(point, board.size);
  if (!cell || !clicks) return;
  const edge = edgeNear(point, board.size, clicks.pencils ? RUNE_MARGIN : 0.5);
  if (clicks.aim === "Edge") return edge ? pickEdge(edge) : command({ Rune: cell });
  const here = clicks.pawns.flatMap(([at, move], seat) => (same(at, cell) ? [{ move, seat }] : []));
  if (clicks.aim === "Pawn") {
    const swap = board.plan && "swap" in board.plan.action ? board.plan.action.swap : null;
    const allowed = here.map(({ seat }) => seat).filter((seat) => swap?.allowed.includes(seat));
    const next = allowed.find((seat) => seat > (swap?.target ?? -1)) ?? allowed[0] ?? here[0]?.seat;
    if (next !== undefined) command({ Pawn: next });
  } else if (clicks.aim) {
    command({ Cell: cell });
  } else {
    command({ Point: here.find(({ move }) => move)?.move ?? null });
  }
}

/** A drag from the plan draws the walk, and one with the pencil draws marks. @param {Point} origin */
function stroke(origin) {
  /** @type {unknown} */
  let last = null;
  const aim = clicks?.aim;
  if (aim === "Edge" && clicks?.pencils) {
    const pencil = edgeNear(origin, board.size, RUNE_MARGIN) ? "Wall" : "Open";
    return (/** @type {Point} */ point) => {
      const edge = edgeNear(point, board.size, RUNE_MARGIN);
      if (!edge || same(edge, last)) return;
      const [x, y] = middle(edge);
      if (Math.hypot(point[0] - x, point[1] - y) > 0.3 * WIDE) return;
      command({ Stroke: { edge, pencil, first: !last } });
      last = edge;
    };
  }
  const first = cellAt(origin, board.size);
  if (typeof aim !== "object" || !aim?.Cell.some((cell) => same(cell, first))) return null;
  return (/** @type {Point} */ point) => {
    const cell = cellAt(point, board.size);
    if (cell && !same(cell, last)) command({ Cell: (last = cell) });
  };
}

watchGestures(byId("view"), camera, tap, stroke);
