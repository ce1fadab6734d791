// The layers of a board that stand on it: walls, moves, pawns and the plan.

import { colourOf, dieShapes, faceOf, stamp, stepArrow } from "./art.js";
import { svg } from "./dom.js";
import { bearing, between, cellsOf, centre, middle, same, shifted, walked } from "./grid.js";
import { hasDigit } from "./ground.js";

/** @type {Record<string, [drawing: string, badge?: string]>} */
const LYING = {
  deduced: ["deduced"],
  doubtful: ["mist", "badge-query"],
  illusion: ["mist", "badge-devil"],
  exposed: ["mist-torn"],
};

/** @param {Edge} edge @param {string} kind */
export function mark(edge, kind) {
  const [at, lying] = [middle(edge), LYING[kind]];
  if (lying) {
    const drawing = stamp(lying[0], at, { turn: edge.below ? 0 : 90, scale: 0.94 });
    return svg("g", {}, [drawing, lying[1] && stamp(lying[1], at)]);
  }
  const name = `${kind === "wall" ? "wall" : "low"}-${edge.below ? "level" : "upright"}`;
  return stamp(name, at, { opacity: kind === "hidden" ? 0.62 : 1 });
}

/** What is known of an edge, with the mortals who believe it.
 * @param {BoardScene["marks"][0]} known @param {Look[]} looks */
export function knownEdge({ edge, mark: kind, believers }, looks) {
  const faces = believers.map((seat, place) => {
    const at = shifted(middle(edge), (place - (believers.length - 1) / 2) * 16, 12);
    return stamp(faceOf(looks[seat]), at, { scale: 0.4 });
  });
  return faces.length ? svg("g", {}, [mark(edge, kind), ...faces]) : mark(edge, kind);
}

/** @param {BoardScene} board */
export function fixtures(board) {
  const door = (/** @type {string} */ name) => (/** @type {Edge} */ edge) =>
    stamp(name, middle(edge), { turn: edge.below ? 0 : 90 });
  return [
    ...board.illusions.map((edge) => mark(edge, "illusion")),
    ...board.doors.map(door("door")),
    ...board.locked_doors.map(door("door-locked")),
    ...board.locked_doors.map((edge) => stamp("badge-lock", middle(edge))),
    ...board.exits.map((exit) => stamp("gate", shifted(centre(exit), 0, 28), { scale: 0.85 })),
    board.key && stamp("key", centre(board.key), { scale: 0.8 }),
  ];
}

/** @param {Cell[]} cells @param {number} lane @param {import("./dom.js").Attributes} stroke */
export function line(cells, lane, stroke) {
  const points = cells.map((cell) => shifted(centre(cell), lane, lane)).join(" ");
  return svg("polyline", { points, class: "line", ...stroke });
}

/** A move of which only the ends are known. It bows, so as to look like no real path.
 * @param {BoardScene["arcs"][0]} move @param {string} colour */
export function arc({ seat, cells, swap, roll }, colour) {
  const [from, to] = cells.map(centre);
  const bow = (seat % 2 ? -1 : 1) * (0.3 + 0.08 * seat);
  const bend = shifted(between(from, to), (to[1] - from[1]) * bow, (from[0] - to[0]) * bow);
  const top = same(from, to) ? shifted(from, -30, -26) : between(between(from, to), bend);
  return svg("g", {}, [
    svg("path", { d: `M${from}Q${bend} ${to}`, class: "arc", stroke: swap ? "#b9a9cf" : colour }),
    roll ? svg("g", { transform: `translate(${top}) scale(0.55)` }, dieShapes(roll)) : null,
  ]);
}

/** @param {BoardScene} board */
export function moves(board) {
  const colour = (/** @type {number} */ seat) => colourOf(board.pawns[seat].look);
  const lane = (/** @type {number} */ seat) => (seat - (board.pawns.length - 1) / 2) * 8;
  const { fan } = board;
  const trail = (/** @type {BoardScene["trails"][0]} */ [edge, seats]) =>
    seats.map((seat) => line(cellsOf(edge), lane(seat), { stroke: colour(seat) }));
  const stops = (/** @type {BoardScene["short_stops"][0]} */ [cell, seats]) =>
    seats.flatMap((seat, place) => {
      const [cx, cy] = shifted(centre(cell), 30 - 16 * place, 24);
      return [svg("circle", { cx, cy, r: 10, fill: colour(seat) }), stamp("bang", [cx, cy])];
    });
  const fitting = (/** @type {Cell[]} */ cells, /** @type {number} */ place) =>
    line(cells, fan ? (place / fan.paths.length - 0.5) * 30 : 0, { stroke: colour(fan?.seat ?? 0) });
  return [
    line(board.route, 0, { stroke: "#e5383b", opacity: 0.35 }),
    ...(board.occasion === "race" ? board.short_stops.flatMap(stops) : board.trails.flatMap(trail)),
    ...board.walks.map(({ seat, walk }) => line(walked(walk), lane(seat), { stroke: colour(seat) })),
    ...(fan?.paths.map(fitting) ?? board.arcs.map((move) => arc(move, colour(move.seat)))),
  ];
}

/** Where a pawn's feet are, and its size, among those on its cell.
 * @param {BoardScene} board @param {number} seat */
function stance(board, seat) {
  const { cell } = board.pawns[seat];
  const crowd = [...board.pawns.keys()].filter((other) => same(board.pawns[other].cell, cell));
  const [place, left] = [crowd.indexOf(seat), hasDigit(board, cell) ? -14 : 0];
  if (crowd.length === 1) return { at: shifted(centre(cell), left, 28), scale: 0.95 };
  const columns = crowd.length > 4 ? 3 : 2;
  const dx = ((place % columns) - (columns - 1) / 2) * (columns === 3 ? 20 : 28);
  const dy = crowd.length > 2 ? 2 + Math.floor(place / columns) * 30 : 22;
  return { at: shifted(centre(cell), left + dx, dy), scale: crowd.length > 2 ? 0.52 : 0.68 };
}

/** A group for each seat, in order. @param {BoardScene} board */
export function pawns(board) {
  return board.pawns.map((pawn, seat) => {
    const { at, scale } = stance(board, seat);
    return svg("g", { opacity: pawn.away || pawn.resigned ? 0.45 : 1 }, [
      stamp("shadow", at, { scale }),
      stamp(faceOf(pawn.look), at, { scale }),
      pawn.key && stamp("key", shifted(at, 20 * scale, -10), { scale: 0.4 }),
      board.threats.includes(seat) && stamp("badge-swap", shifted(at, -22 * scale, -50 * scale), { scale }),
    ]);
  });
}

/** @param {Point} at @param {number} r @param {string} kind */
export function ring([cx, cy], r, kind) {
  return svg("circle", { cx, cy, r, class: `ring ${kind}` });
}

/** @param {BoardScene} board @param {Plan} plan */
function action(board, { seat, action, steps }) {
  if ("swap" in action) {
    const { allowed, target } = action.swap;
    const around = (/** @type {number} */ rival) => shifted(stance(board, rival).at, 0, -24);
    return allowed.map((rival) => ring(around(rival), 38, rival === target ? "chosen" : ""));
  }
  const points = action.walk.map(centre);
  return points.slice(1).flatMap((to, step) => [
    ring(to, 25, step === points.length - 2 ? "tip" : ""),
    stepArrow(between(points[step], to), bearing(points[step], to), steps[step] ?? "known"),
    step === points.length - 2 && !hasDigit(board, action.walk[step + 1])
      ? stamp(faceOf(board.pawns[seat].look), shifted(to, 0, 18), { scale: 0.7, opacity: 0.55 })
      : null,
  ]);
}

/** The frame round an edge that is about to be marked. @param {Edge} edge @param {string} kind */
export function frame(edge, kind) {
  const transform = `translate(${middle(edge)}) rotate(${edge.below ? 0 : 90})`;
  return svg("rect", { x: -42, y: -15, width: 84, height: 30, rx: 12, transform, class: `ring ${kind}` });
}

/** Last round's snare, and the one that is being laid. @param {BoardScene} board */
export function snares({ snares, plan }) {
  const past = snares.map(({ cell, luck }) =>
    luck === "caught" ? stamp("snare-sprung", centre(cell)) : stamp("snare", centre(cell), { opacity: 0.5 }),
  );
  return [...past, plan?.snare && stamp("snare", centre(plan.snare))];
}

/** The order in hand, and the cell that the keyboard would pick. @param {BoardScene} board */
export function plan(board) {
  return [
    ...(board.plan ? action(board, board.plan) : []),
    board.plan?.illusion && mark(board.plan.illusion, "illusion"),
    board.cursor && "cell" in board.cursor && ring(centre(board.cursor.cell), 36, "chosen"),
  ];
}
