// Which part of the board is in sight, and the labels of its rows and columns.

import { svg } from "./dom.js";
import { HIGH, WIDE, centre, columnName, shifted } from "./grid.js";

/** Room for the labels, in pixels. */
const MARGIN = 18;
/** A cell is no narrower than this at first, in pixels, if the board then fits only in part. */
const LEGIBLE = 34;
const WIDEST = 130;

export class Camera {
  /** @type {Board["size"]} */
  size = [1, 1];
  /** The point of the board at the view's top left. @type {Point} */
  corner = [0, 0];
  /** Pixels to a unit. Zero asks for the whole board. */
  scale = 0;

  /** @param {Element} view @param {Element} world @param {Element} labels */
  constructor(view, world, labels) {
    this.view = view;
    this.world = world;
    this.labels = labels;
    new ResizeObserver(() => this.apply()).observe(view);
  }

  /** @param {Board["size"]} size @param {boolean} whole */
  reset(size, whole) {
    [this.size, this.corner, this.scale] = [size, [0, 0], whole ? 0 : LEGIBLE / WIDE];
    this.apply();
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {Point} */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.view.getBoundingClientRect();
    const scale = this.shownScale();
    return shifted(this.corner, (clientX - left - MARGIN) / scale, (clientY - top - MARGIN) / scale);
  }

  /** @returns {Point} */
  room() {
    return [this.view.clientWidth - MARGIN - 2, this.view.clientHeight - MARGIN - 2];
  }

  shownScale() {
    const [width, height] = this.room();
    const fit = Math.min(width / (this.size[0] * WIDE), height / (this.size[1] * HIGH));
    return Math.max(fit, this.scale, 0.01);
  }

  /** By pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.corner = shifted(this.corner, -dx / this.shownScale(), -dy / this.shownScale());
    this.apply();
  }

  /** @param {number} factor @param {{clientX: number, clientY: number}} about */
  zoom(factor, about) {
    const before = this.pointAt(about);
    this.scale = Math.min(this.shownScale() * factor, WIDEST / WIDE);
    const after = this.pointAt(about);
    this.corner = shifted(this.corner, before[0] - after[0], before[1] - after[1]);
    this.apply();
  }

  /** @param {Cell} cell */
  keepInSight(cell) {
    const [at, room] = [centre(cell), this.room()];
    for (const axis of [0, 1]) {
      const span = room[axis] / this.shownScale();
      const clear = Math.min(2.5 * WIDE, span / 2);
      this.corner[axis] = Math.min(Math.max(this.corner[axis], at[axis] + clear - span), at[axis] - clear);
    }
    this.apply();
  }

  apply() {
    const [scale, room] = [this.shownScale(), this.room()];
    [WIDE, HIGH].forEach((side, axis) => {
      const hidden = this.size[axis] * side - room[axis] / scale;
      this.corner[axis] = hidden < 0 ? hidden / 2 : Math.min(Math.max(this.corner[axis], 0), hidden);
    });
    const [left, top] = this.corner.map((start) => MARGIN - start * scale);
    this.world.setAttribute("transform", `translate(${left} ${top}) scale(${scale})`);

    const every = Math.ceil(20 / (WIDE * scale));
    const shown = (/** @type {number} */ count) => [...Array(count).keys()].filter((n) => n % every === 0);
    const [rim, brim] = [Math.max(left, MARGIN) - 9, Math.max(top, MARGIN) - 5];
    this.labels.replaceChildren(
      ...shown(this.size[0]).map((x) => svg("text", { x: left + (x + 0.5) * WIDE * scale, y: brim }, [columnName(x)])),
      ...shown(this.size[1]).map((y) => svg("text", { x: rim, y: top + (y + 0.5) * HIGH * scale + 4 }, [`${y + 1}`])),
    );
  }
}
