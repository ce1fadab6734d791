// Where cells and edges lie, in the units of the drawings.

export const [WIDE, HIGH] = [88, 78];

/** @type {Record<Direction, Cell>} */
export const HEADINGS = { East: [1, 0], South: [0, 1], West: [-1, 0], North: [0, -1] };

/** @param {Cell} cell @returns {Point} */
export function centre([x, y]) {
  return [(x + 0.5) * WIDE, (y + 0.5) * HIGH - 3];
}

/** @param {Edge} edge @returns {[Cell, Cell]} */
export function cellsOf({ x, y, below }) {
  return [[x, y], below ? [x, y + 1] : [x + 1, y]];
}

/** @param {Point} from @param {Point} to @returns {Point} */
export function between(from, to) {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}

/** @param {Edge} edge */
export function middle(edge) {
  const [one, other] = cellsOf(edge);
  return between(centre(one), centre(other));
}

/** @param {Point} point @param {number} dx @param {number} dy @returns {Point} */
export function shifted([x, y], dx, dy) {
  return [x + dx, y + dy];
}

/** In degrees from east. @param {Point} from @param {Point} to */
export function bearing(from, to) {
  return (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
}

/** The cells of a walk, as far as it got. @param {Walk} walk */
export function walked({ from, plan, taken }) {
  const cells = [from];
  for (const way of plan.slice(0, taken)) cells.push(shifted(cells[cells.length - 1], ...HEADINGS[way]));
  return cells;
}

/** @param {unknown} one @param {unknown} other */
export function same(one, other) {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** @param {Point} point @param {BoardScene["size"]} size @returns {Cell | null} */
export function cellAt([x, y], [width, height]) {
  const [column, row] = [Math.floor(x / WIDE), Math.floor(y / HIGH)];
  return column >= 0 && row >= 0 && column < width && row < height ? [column, row] : null;
}

/** The inner edge nearest a point, if it is within `reach`, a share of a cell's side.
 * @param {Point} point @param {BoardScene["size"]} size @param {number} reach @returns {Edge | null} */
export function edgeNear(point, size, reach) {
  const cell = cellAt(point, size);
  if (!cell) return null;
  const [dx, dy] = [point[0] / WIDE - cell[0] - 0.5, point[1] / HIGH - cell[1] - 0.5];
  const below = Math.abs(dy) > Math.abs(dx);
  const [x, y] = below ? [cell[0], cell[1] - Number(dy < 0)] : [cell[0] - Number(dx < 0), cell[1]];
  const inner = x >= 0 && y >= 0 && (below ? y + 1 < size[1] : x + 1 < size[0]);
  return inner && 0.5 - Math.abs(below ? dy : dx) <= reach ? { x, y, below } : null;
}

/** Points along a line, close enough for none to skip a cell or an edge. The last is `to`.
 * @param {Point} from @param {Point} to @returns {Point[]} */
export function along(from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const count = Math.max(1, Math.ceil(Math.hypot(dx, dy) / 4));
  return Array.from({ length: count }, (_, n) => shifted(from, (dx * (n + 1)) / count, (dy * (n + 1)) / count));
}

/** The edge between two neighbours. @param {Cell} one @param {Cell} other @returns {Edge} */
export function edgeBetween(one, other) {
  return { x: Math.min(one[0], other[0]), y: Math.min(one[1], other[1]), below: one[0] === other[0] };
}

/** @param {Edge | null | undefined} one @param {Edge | null | undefined} other */
export function sameEdge(one, other) {
  return Boolean(one && other && one.x === other.x && one.y === other.y && one.below === other.below);
}

/** A column's letters: A to Z, then AA. @param {number} x @returns {string} */
export function columnName(x) {
  return (x < 26 ? "" : columnName(Math.floor(x / 26) - 1)) + String.fromCharCode(65 + (x % 26));
}

/** Such as "C4". @param {Cell} cell */
export function cellName([x, y]) {
  return `${columnName(x)}${y + 1}`;
}
