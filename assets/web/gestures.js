// Turns fingers and the mouse into taps, strokes, pans and pinches.

/** How far a finger may slip during a tap, in pixels. */
const SLIP = 8;

/**
 * @typedef {object} Hand
 * @property {(point: Point, press: PointerEvent) => void} tap
 * @property {(point: Point, press: PointerEvent) => ((point: Point) => void) | null} stroke
 *   Gives what follows a drag from this point, or null to have it pan.
 * @property {(down: boolean) => void} touched Is told whether anything is on the board.
 */

/** @param {HTMLElement} view @param {import("./camera.js").Camera} camera @param {Hand} hand */
export function watchGestures(view, camera, { tap, stroke, touched }) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** Where the only finger came down, while that may still be a tap. @type {PointerEvent | null} */
  let pressed = null;
  /** @type {((point: Point) => void) | null} */
  let follow = null;
  const gap = (/** @type {PointerEvent} */ one, /** @type {PointerEvent} */ other) =>
    Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

  /** @param {number[]} ids */
  function lift(...ids) {
    if (!ids.filter((id) => fingers.delete(id)).length) return;
    pressed = follow = null;
    if (!fingers.size) touched(false);
  }
  const liftAll = () => lift(...fingers.keys());

  /** @param {PointerEvent} event */
  function move(event) {
    const before = fingers.get(event.pointerId);
    if (!before || (pressed && gap(pressed, event) < SLIP)) return;
    if (pressed) [follow, pressed] = [stroke(camera.pointAt(pressed), pressed), null];
    fingers.set(event.pointerId, event);
    if (follow) return follow(camera.pointAt(event));
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other) camera.zoom(gap(other, event) / Math.max(gap(other, before), 1), other);
    const share = 1 / fingers.size;
    camera.pan((event.clientX - before.clientX) * share, (event.clientY - before.clientY) * share);
  }

  // A first finger proves that any others have gone, though the browser never said so.
  addEventListener("pointerdown", ({ isPrimary }) => isPrimary && liftAll(), { capture: true });
  view.addEventListener("pointerdown", (event) => {
    fingers.set(event.pointerId, event);
    [pressed, follow] = [fingers.size === 1 ? event : null, null];
    touched(true);
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && !event.buttons) lift(event.pointerId);
    move(event);
  });
  addEventListener("pointerup", (event) => {
    move(event);
    if (pressed?.pointerId === event.pointerId) tap(camera.pointAt(pressed), pressed);
    lift(event.pointerId);
  });
  addEventListener("pointercancel", ({ pointerId }) => lift(pointerId));
  addEventListener("blur", liftAll);
  document.addEventListener("visibilitychange", liftAll);
  // Or Chrome takes a quick drag for a fling, and spends the next tap anywhere on stopping it.
  view.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  view.addEventListener("contextmenu", (event) => event.preventDefault());
  view.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, event);
  });
}
