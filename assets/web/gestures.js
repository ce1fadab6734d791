// Turns fingers and the mouse into taps, strokes, pans and pinches.

/** How far a finger may slip during a tap, in pixels. */
const SLIP = 8;

/**
 * @param {HTMLElement} view @param {import("./camera.js").Camera} camera
 * @param {(point: Point) => void} tap
 * @param {(point: Point) => ((point: Point) => void) | null} stroke
 *   Gives what follows a drag from this point, or null to have it pan.
 */
export function watchGestures(view, camera, tap, stroke) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** Where the only finger came down, while that may still be a tap. @type {PointerEvent | null} */
  let pressed = null;
  /** @type {((point: Point) => void) | null} */
  let follow = null;
  const gap = (/** @type {PointerEvent} */ one, /** @type {PointerEvent} */ other) =>
    Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

  view.addEventListener("pointerdown", (event) => {
    view.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
    [pressed, follow] = [fingers.size === 1 ? event : null, null];
  });
  view.addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    if (!before || (pressed && gap(pressed, event) < SLIP)) return;
    if (pressed) [follow, pressed] = [stroke(camera.pointAt(pressed)), null];
    fingers.set(event.pointerId, event);
    if (follow) return follow(camera.pointAt(event));
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other) camera.zoom(gap(other, event) / Math.max(gap(other, before), 1), other);
    const share = 1 / fingers.size;
    camera.pan((event.clientX - before.clientX) * share, (event.clientY - before.clientY) * share);
  });
  view.addEventListener("pointerup", (event) => {
    if (pressed) tap(camera.pointAt(pressed));
    fingers.delete(event.pointerId);
    pressed = null;
  });
  view.addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    pressed = null;
  });
  view.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, event);
  });
}
