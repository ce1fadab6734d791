// The layers of a board that lie on the ground: stone, light, paving, chalk and runes.

import { bitmap, colourOf, stamp } from "./art.js";
import { svg } from "./dom.js";
import { HIGH, WIDE, centre, middle, shifted } from "./grid.js";

const GLYPHS = ["eye", "flame", "hourglass", "moon", "spiral", "waves"];

/** @param {BoardScene} board */
export function stone({ size, style }) {
  const tile = { width: 3 * WIDE, height: 3 * HIGH };
  const slabs = svg("image", tile);
  bitmap(`slabs-${style?.toLowerCase() ?? "scatter"}`).then((png) => slabs.setAttribute("href", png));
  return [
    svg("pattern", { id: "slabs", patternUnits: "userSpaceOnUse", ...tile }, [slabs]),
    svg("rect", { width: size[0] * WIDE, height: size[1] * HIGH, fill: "url(#slabs)" }),
  ];
}

/** What the stone is multiplied by. @param {BoardScene} board */
export function light({ size, pawns, exits, floor }) {
  const whole = { width: size[0] * WIDE, height: size[1] * HIGH };
  const glow = (/** @type {Cell} */ cell, /** @type {number} */ cells) => {
    const [cx, cy] = centre(cell);
    return svg("circle", { cx, cy, r: cells * WIDE, fill: "url(#glow)" });
  };
  const tint = (/** @type {BoardScene["floor"][0]} */ [[x, y], kind]) =>
    svg("rect", { x: x * WIDE, y: y * HIGH, width: WIDE, height: HIGH, class: typeof kind === "string" && kind });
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

/** @param {BoardScene} board */
export function rimAndStart({ size, start }) {
  const rim = svg("rect", { width: size[0] * WIDE, height: size[1] * HIGH, class: "rim" });
  return [rim, start && stamp("start", centre(start), { opacity: 0.6 })];
}

/** @param {Edge} edge */
function across(edge) {
  return edge.below ? 90 : 0;
}

/** @param {Edge} edge */
export function paving(edge) {
  return stamp("paving", middle(edge), { turn: across(edge), opacity: 0.7 });
}

/** @param {BoardScene["trails"][0]} trail @param {Look[]} looks */
export function footprints([edge, seats], looks) {
  const prints = seats.map((seat, place) => {
    const lane = ((place - (seats.length - 1) / 2) * 26) / seats.length;
    const at = edge.below ? shifted(middle(edge), lane, 0) : shifted(middle(edge), 0, lane);
    return stamp("footprints", at, { turn: across(edge), tint: colourOf(looks[seat]), scale: 1 / Math.sqrt(seats.length) });
  });
  return svg("g", {}, prints);
}

/** @param {BoardScene["pencil"][0]} pencilled */
export function chalk([edge, mark]) {
  const drawing = stamp(mark === "pencil_wall" ? "chalk-wall" : "chalk-open", middle(edge), { turn: 90 - across(edge) });
  drawing.setAttribute("class", mark);
  return drawing;
}

/** The cells where something stands, so that their runes move aside. @param {BoardScene} board */
export function covered({ pawns, exits, key }) {
  return [...pawns.map((pawn) => pawn.cell), ...exits, ...(key ? [key] : [])];
}

/** @param {BoardScene} board @param {Cell} cell */
export function hasDigit({ runes }, [x, y]) {
  return runes.some(({ cell, walls }) => walls !== null && cell[0] === x && cell[1] === y);
}

/** @param {RuneScene} rune @param {boolean} aside */
export function rune({ cell, walls, settled, contradicted }, aside) {
  if (walls === null) {
    const glyph = `glyph-${GLYPHS[(cell[0] * 7 + cell[1] * 11 + cell[0] * cell[1]) % 6]}`;
    return stamp(glyph, centre(cell), { opacity: 0.3 });
  }
  const at = aside ? shifted(centre(cell), 26, -8) : centre(cell);
  const dim = settled && !contradicted;
  const socket = contradicted ? "rune-clash" : aside ? "rune-aside" : "rune-awake";
  return svg("g", {}, [
    dim
      ? svg("ellipse", { cx: at[0], cy: at[1], rx: aside ? 15 : 21, ry: 21, class: "spent" })
      : stamp(socket, at, { scale: aside && contradicted ? 0.7 : 1 }),
    svg("text", { x: at[0], y: at[1] + 13, class: dim ? "rune settled" : "rune" }, [`${walls}`]),
  ]);
}
