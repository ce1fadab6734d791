// Decides when the camera may move, remembers where it was, and labels what it shows.

import { Camera } from "./camera.js";
import { byId, html, refill, svg } from "./dom.js";
import { HIGH, WIDE, bearing, cellName, centre, columnName, same, shifted } from "./grid.js";
import { recall } from "./link.js";
import { memorise, recalled } from "./memory.js";
import { word } from "./words.js";

/** @typedef {{game: number, rounds: number, over: boolean, seat: number}} Moment The seat is the viewer's, or -1. */

const pane = byId("pane");
export const camera = new Camera(pane, paint);

/** @type {Moment | null} */
let moment = null;
/** @type {Cell[]} */
let exits = [];
/** The end of the planned walk, the edge cursor or one's own pawn. @type {Cell | undefined} */
let focus;
/** Whether the player has been working on the board itself, which must then stay where it is. */
let held = false;
let fingerDown = false;
/** Whether a round began under a finger, so that the camera has yet to go to the pawn. */
let overdue = false;
let windowSize = "";
/** Games are numbered at each table, so its code tells them apart. @type {string | undefined} */
let table;

/** @param {BoardScene} board @param {Moment} now @param {Cell} [sight] What to show, if there is no plan. */
export function showView({ size, plan, cursor, pawns, exits: gates }, now, sight) {
  const [before, lastFocus] = [moment, focus];
  const tip = plan && "walk" in plan.action ? plan.action.walk.at(-1) : undefined;
  /** @type {Cell | undefined} */
  const keyed = cursor && "edge" in cursor && byId("view").classList.contains("keyed") ? [cursor.edge.x, cursor.edge.y] : undefined;
  [moment, exits, focus] = [now, now.over ? [] : gates, now.over ? sight : (keyed ?? tip ?? pawns[now.seat]?.cell)];

  if (before?.game !== now.game || before.over !== now.over || before.seat !== now.seat || !same(size, camera.size)) {
    table = recall()?.greeting.code;
    freezeRows(false);
    // A watcher follows nobody, and so starts with the whole board.
    Object.assign(camera, { size, corner: [0, 0], wanted: focus && !now.over ? null : 0 });
    held = !before && restore(now);
    camera.fit(held ? undefined : focus);
  } else if (before.rounds !== now.rounds) {
    [held, overdue] = [fingerDown, fingerDown];
    if (!held) camera.fit(focus);
  } else if (!held && !same(focus, lastFocus)) {
    camera.fit(focus);
  }
}

/** Goes back to the view from before a reload, and tells whether it is still this round's.
 * @param {Moment} now */
function restore(now) {
  const kept = recalled("view");
  if (!same([kept?.table, kept?.game, kept?.over, kept?.seat, kept?.size], [table, now.game, now.over, now.seat, camera.size])) return false;
  Object.assign(camera, { corner: kept.corner, wanted: kept.wanted });
  return kept.rounds === now.rounds;
}

/** The next board is another, whatever its number. */
export function forgetView() {
  moment &&= { ...moment, game: NaN };
}

/** Nothing may move or change size under a finger, nor between its taps. @param {boolean} down */
export function holdStill(down) {
  freezeRows(down);
  [held, fingerDown] = [down || !overdue, down];
  if (!held) camera.fit(focus);
  overdue &&= down;
}

/** @param {boolean} frozen */
function freezeRows(frozen) {
  byId("game").style.gridTemplateRows = frozen ? getComputedStyle(byId("game")).gridTemplateRows : "";
}

/** The player has turned to the arrows, so the camera goes with the plan again. */
export function followPlan() {
  held = fingerDown;
}

/** @param {number} factor */
export function zoomBy(factor) {
  const { left, top, width, height } = pane.getBoundingClientRect();
  camera.zoom(factor, { clientX: left + width / 2, clientY: top + height / 2 });
  camera.fit(focus);
}

function paint() {
  const { size, corner, scale, wanted } = camera;
  const [left, top] = corner.map((start) => -start * scale);
  const transform = `translate(${left} ${top}) scale(${scale})`;
  if (byId("world").getAttribute("transform") !== transform) byId("world").setAttribute("transform", transform);
  refill(byId("labels"), [transform, size, camera.room()], () => labels(left, top));
  showSignpost();
  if (moment) memorise("view", { ...moment, table, size, corner, wanted });
}

/** They lie outside the board, in the pane's margin if it fills that.
 * @param {number} left @param {number} top */
function labels(left, top) {
  const [margin, room, every] = [pane.offsetLeft, camera.room(), Math.ceil(22 / (WIDE * camera.scale))];
  const places = (/** @type {number} */ axis, /** @type {number} */ start, /** @type {number} */ side) =>
    [...Array(camera.size[axis]).keys()]
      .map((n) => [n, start + (n + 0.5) * side * camera.scale])
      .filter(([n, at]) => n % every === 0 && at > 4 && at < room[axis] - 4);
  const [x, y] = [Math.max(left, 0) + margin / 2 - 1, Math.max(top, 0) + pane.offsetTop - 4];
  return [
    ...places(0, left, WIDE).map(([n, at]) => svg("text", { x: margin + at, y }, [columnName(n)])),
    ...places(1, top, HIGH).map(([n, at]) => svg("text", { x, y: pane.offsetTop + at + 4 }, [`${n + 1}`])),
  ];
}

/** Points to the gate while it is out of sight. */
function showSignpost() {
  const gate = exits.some((exit) => camera.shows(centre(exit))) ? undefined : exits[0];
  byId("signpost").hidden = !gate;
  if (!gate) return;
  const [width, height] = camera.room().map((span) => span / camera.scale);
  const turn = Math.round(bearing(shifted(camera.corner, width / 2, height / 2), centre(gate)) / 15) * 15;
  refill(byId("signpost"), [gate, turn], () => {
    const arrow = html("span", { "aria-hidden": "true" }, ["→"]);
    arrow.style.transform = `rotate(${turn}deg)`;
    return [word("page-gate-at", { cell: cellName(gate) }), arrow];
  });
}

addEventListener("resize", () => freezeRows(false));
new ResizeObserver(() => {
  const turned = windowSize !== (windowSize = `${innerWidth} ${innerHeight}`);
  if (!held) camera.fit(focus);
  else if (turned && !fingerDown) camera.fit();
  else paint();
}).observe(pane);
