// Expands the board's long lists, which `table/src/phone/layers.rs` packs.

/** @typedef {{kinds: unknown[], letters: string}} Plane */
/** @typedef {{$layer: string, edges: boolean, width: number, planes: Record<string, Plane>}} Layer */
/** @typedef {{$walk: string, from: Cell}} PackedWalk */

/** @type {Record<string, Point>} */
const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const FIRST_KIND = "0".charCodeAt(0);

/** What each part was expanded to, so that an unchanged part stays the same object.
 * @type {WeakMap<object, any>} */
const known = new WeakMap();

/** @template {object} T
 * @param {T} part
 * @param {(part: T) => unknown} expand */
function once(part, expand) {
  if (!known.has(part)) known.set(part, expand(part));
  return known.get(part);
}

/** @param {any} frame As it was sent.
 * @returns {Frame} */
export function expanded(frame) {
  if (!frame.scene) return frame;
  return { ...frame, scene: once(frame.scene, (scene) => ({ ...scene, board: once(scene.board, board) })) };
}

/** @param {Record<string, any>} packed */
function board(packed) {
  const whole = { ...packed };
  for (const [name, part] of Object.entries(packed)) {
    if (part?.$layer) whole[name] = once(part, layer);
    else if (part?.$walk !== undefined) whole[name] = once(part, walk);
  }
  return whole;
}

/** @param {PackedWalk} packed */
function walk({ $walk, from }) {
  let [x, y] = from;
  return [from, ...[...$walk].map((step) => [(x += STEPS[step][0]), (y += STEPS[step][1])])];
}

/** @param {Layer} packed */
function layer({ $layer: shape, edges, width, planes }) {
  const fields = Object.entries(planes);
  return [...fields[0][1].letters.matchAll(/[^ ]/g)].map(({ index }) => {
    const [x, row] = [index % width, Math.floor(index / width)];
    const place = edges ? { x, y: row >> 1, below: row % 2 === 1 } : [x, row];
    /** @type {Record<string, unknown>} */
    const item = {};
    for (const [name, { kinds, letters }] of fields) item[name] = kinds[letters.charCodeAt(index) - FIRST_KIND];
    if (shape === "place") return place;
    return shape === "pair" ? [place, item.value] : { ...item, [shape]: place };
  });
}
