// The layers of a board that lie on the ground: stone, light, paving, chalk and runes.

import { bitmap, colourOf, stamp } from "./art.js";
import { svg } from "./dom.js";
import { HIGH, WIDE, centre, middle, same, shifted } from "./grid.js";

const GLYPHS = ["eye", "flame", "hourglass", "moon", "spiral", "waves"];

/** @param {Board} board */
export function stone({ size, style }) {
  const tile = { width: 3 * WIDE, height: 3 * HIGH };
  const slabs = svg("image", tile);
  bitmap(`slabs-${style?.toLowerCase() ?? "scatter"}`).then((png) => slabs.setAttribute("href", png));
  return [
    svg("pattern", { id: "slabs", patternUnits: "userSpaceOnUse", ...tile }, [slabs]),
    svg("rect", { width: size[0] * WIDE, height: size[1] * HIGH, fill: "url(#slabs)" }),
  ];
}

/** What the stone is multiplied by. @param {Board} board */
export function light({ size, pawns, exits, floor }) {
  const whole = { width: size[0] * WIDE, height: size[1] * HIGH };
  const glow = (/** @type {Cell} */ cell, /** @type {number} */ cells) => {
    const [cx, cy] = centre(cell);
    return svg("circle", { cx, cy, r: cells * WIDE, fill: "url(#glow)" });
  };
  const tint = (/** @type {Board["floor"][0]} */ [[x, y], kind]) =>
    svg("rect", { x: x * WIDE, y: y * HIGH, width: WIDE, height: HIGH, class: kind });
  return [
    // An inner picture clips the light to the board.
    svg("svg", whole, [
      svg("rect", { ...whole, class: "ambient" }),
      ...floor.map(tint),
      ...pawns.filter((pawn) => pawn.look !== "Devil").map((pawn) => glow(pawn.cell, 2.2)),
      ...exits.map((exit) => glow(exit, 3)),
    ]),
  ];
}

/** @param {Board} board */
export function paving({ paved, trails, pawns, pencil, start }) {
  const across = (/** @type {Edge} */ edge) => (edge.below ? 90 : 0);
  const prints = (/** @type {Board["trails"][0]} */ [edge, seats]) =>
    seats.map((seat, place) => {
      const lane = ((place - (seats.length - 1) / 2) * 26) / seats.length;
      const at = edge.below ? shifted(middle(edge), lane, 0) : shifted(middle(edge), 0, lane);
      const how = { turn: across(edge), tint: colourOf(pawns[seat].look) };
      return stamp("footprints", at, { ...how, scale: 1 / Math.sqrt(seats.length) });
    });
  const chalk = (/** @type {Board["pencil"][0]} */ [edge, mark]) =>
    mark === "pencil_wall"
      ? stamp("chalk-wall", middle(edge), { turn: 90 - across(edge) })
      : stamp("chalk-open", middle(edge), { turn: 90 - across(edge) });
  return [
    stamp("start", centre(start), { opacity: 0.6 }),
    ...paved.map((edge) => stamp("paving", middle(edge), { turn: across(edge), opacity: 0.7 })),
    ...trails.flatMap(prints),
    ...pencil.map(chalk),
  ];
}

/** Whether something stands on a cell, so that its rune moves aside.
 * @param {Board} board @param {Cell} cell */
export function isCovered({ pawns, exits, key }, cell) {
  const things = [...pawns.map((pawn) => pawn.cell), ...exits, key];
  return things.some((thing) => thing?.[0] === cell[0] && thing[1] === cell[1]);
}

/** @param {Board} board @param {Cell} cell */
export function hasDigit({ runes }, cell) {
  return runes.some((rune) => rune.walls !== null && same(rune.cell, cell));
}

/** The runes that lie in the open, or else those that have moved aside.
 * @param {Board} board @param {boolean} aside */
export function runes(board, aside) {
  const paint = (/** @type {Rune} */ { cell, walls, settled, contradicted }) => {
    if (walls === null) {
      const glyph = `glyph-${GLYPHS[(cell[0] * 7 + cell[1] * 11 + cell[0] * cell[1]) % 6]}`;
      return !aside && stamp(glyph, centre(cell), { opacity: 0.3 });
    }
    const at = aside ? shifted(centre(cell), 26, -8) : centre(cell);
    const dim = settled && !contradicted;
    const socket = contradicted ? "rune-clash" : aside ? "rune-aside" : "rune-awake";
    return svg("g", {}, [
      (aside || !dim) && stamp(socket, at, { scale: aside && contradicted ? 0.7 : 1 }),
      svg("text", { x: at[0], y: at[1] + 13, class: dim ? "rune settled" : "rune" }, [`${walls}`]),
    ]);
  };
  return board.runes.filter((rune) => isCovered(board, rune.cell) === aside).map(paint);
}
