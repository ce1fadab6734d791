// Which part of the board is in sight. It moves only when it is told to.

import { HIGH, WIDE, centre, shifted } from "./grid.js";

/** A cell is no wider than this, in pixels, unless the whole board then fits. */
const WIDEST = 130;
/** Beside narrower cells, a finger cannot be sure of an edge. */
export const SURE_TAP = 44;
/** A cell is no narrower than this at first, even if the board then fits only in part. */
const LEGIBLE = 32;

export class Camera {
  /** @type {BoardScene["size"]} */
  size = [1, 1];
  /** The point of the board at the pane's top left. @type {Point} */
  corner = [0, 0];
  /** Pixels to a unit. */
  scale = 1;
  /** The scale that was asked for, if any was. The board never shrinks below what fits.
   * @type {number | null} */
  wanted = null;

  /** @param {Element} pane @param {() => void} moved */
  constructor(pane, moved) {
    this.pane = pane;
    this.moved = moved;
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {Point} */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.pane.getBoundingClientRect();
    return shifted(this.corner, (clientX - left) / this.scale, (clientY - top) / this.scale);
  }

  /** In pixels. @returns {Point} */
  room() {
    return [this.pane.clientWidth, this.pane.clientHeight];
  }

  /** @param {Point} point */
  shows(point) {
    return this.room().every((span, axis) => {
      const at = (point[axis] - this.corner[axis]) * this.scale;
      return at >= 0 && at <= span;
    });
  }

  /** The scale at which the whole board fits. */
  whole() {
    const [width, height] = this.room();
    return Math.max(Math.min(width / (this.size[0] * WIDE), height / (this.size[1] * HIGH)), 0.01);
  }

  /** By pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.corner = shifted(this.corner, -dx / this.scale, -dy / this.scale);
    this.fit();
  }

  /** @param {number} factor @param {{clientX: number, clientY: number}} about */
  zoom(factor, about) {
    const before = this.pointAt(about);
    this.wanted = Math.min(this.scale * factor, WIDEST / WIDE);
    this.scale = Math.max(this.wanted, this.whole());
    const after = this.pointAt(about);
    this.pan((after[0] - before[0]) * this.scale, (after[1] - before[1]) * this.scale);
  }

  /** Fits the board to the pane as that now is. @param {Cell} [cell] It is kept in sight. */
  fit(cell) {
    const room = this.room();
    if (!room[0] || !room[1]) return;
    // Words that take room from an upright board must not change what a tap does.
    const sure = innerHeight > innerWidth && room[0] >= this.size[0] * SURE_TAP;
    this.scale = Math.max(this.wanted ?? (sure ? SURE_TAP : LEGIBLE) / WIDE, this.whole());
    [WIDE, HIGH].forEach((side, axis) => {
      const span = room[axis] / this.scale;
      let start = this.corner[axis];
      if (cell) {
        const [at, clear] = [centre(cell)[axis], Math.min(2.5 * side, span / 2)];
        start = Math.min(Math.max(start, at + clear - span), at - clear);
      }
      const hidden = this.size[axis] * side - span;
      this.corner[axis] = hidden < 0 ? hidden / 2 : Math.min(Math.max(start, 0), hidden);
    });
    this.moved();
  }
}
