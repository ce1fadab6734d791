// A game: the header, the seats, the words under the board and the log.

import { die, faceOf, pace, picture, portrait } from "./art.js";
import { playOut, showBoard } from "./board.js";
import { dress, nameOf, personRow, showButtons } from "./controls.js";
import { byId, dialog, html, refill, say, showList } from "./dom.js";
import { command } from "./link.js";
import { showOrder } from "./order.js";
import { hearBoard, hearRound, hush } from "./reader.js";
import { showResult } from "./result.js";
import { whoIs } from "./table.js";
import { showTips } from "./tips.js";
import { aimAt } from "./touch.js";
import { showView } from "./view.js";
import { word } from "./words.js";

/** @type {GameFrame | null} */
let shown = null;
/** When the round's time runs out, by `performance.now`. @type {number | null} */
let deadline = null;

/** @param {GameFrame | null} frame */
function raceOf(frame) {
  return frame && "Race" in frame.scene.stage ? frame.scene.stage.Race : null;
}

export function inRace() {
  return raceOf(shown) !== null;
}

/** Whether there is a tool to put down or a study to end. */
export function isMidChoice() {
  const aim = raceOf(shown)?.clicks.aim;
  return aim === "Edge" || aim === "Pawn" || (inRace() && Boolean(shown?.scene.cards.some((card) => card.studied)));
}

/** @param {GameFrame | null} frame */
export function showGame(frame) {
  const [before, focused] = [shown, document.activeElement];
  shown = frame;
  const giveUp = raceOf(frame)?.give_up;
  byId("give-up").hidden = !giveUp;
  if (giveUp) dress(byId("give-up"), giveUp);
  if (!frame) {
    showLog([]);
    say("menu-standing", "");
    return document.body.classList.remove("infernal");
  }
  const { scene, table } = frame;
  const race = raceOf(frame);
  const outcome = "Over" in scene.stage ? scene.stage.Over : null;
  const seat = table.seats.findIndex(({ yours }) => yours);
  const own = seat < 0 ? null : table.seats[seat];

  say("title", outcome?.podium?.[0] ?? scene.title);
  say("who", own || !document.body.classList.contains("site") ? whoIs(table) : "");
  refill(byId("face"), own?.look, () => [own && portrait(own.look)]);
  byId("game").className = outcome ? `over ${outcome.podium ? "" : outcome.fate}` : own ? "playing" : "";
  document.body.classList.toggle("infernal", own?.look === "Devil" && !outcome);
  say("menu-standing", race?.standing);
  showWords(frame);
  showSeats(race ? scene.cards : [], scene.board.pawns);
  const offers = typeof race?.bar === "object" && "Offer" in race.bar;
  showOrder((own || offers) && !race?.cover ? race : null, scene.board.plan?.steps ?? []);
  showCover(race?.cover ?? null);
  showResult(outcome, scene.cards);
  if (race) showLog(race.log.rounds);
  showBoard(scene.board);
  aimAt(scene.board, race?.clicks ?? null, frame.rounds, scene.cards.some((card) => card.studied));
  showView(scene.board, { game: frame.keepsake.game, rounds: frame.rounds, over: !race, seat });
  if (outcome && raceOf(before)) hush();
  hearBoard(scene.board, race ? scene.cards.map(({ name }) => name) : table.seats.map(({ name }) => name), race?.clicks ?? null, seat);
  hearRound(race?.log.rounds.at(-1) ?? null, scene.cards, Boolean(before) && before?.played !== frame.played);

  // The board takes the focus from a button that has gone, as the cover's does.
  const isLost = document.activeElement === document.body || document.activeElement?.closest("[hidden]");
  if (isLost && focused instanceof HTMLButtonElement) byId("view").focus({ preventScroll: true });

  const seconds = race?.seconds_left ?? null;
  if (seconds === null) deadline = null;
  else if (!deadline || seconds !== raceOf(before)?.seconds_left) deadline = performance.now() + seconds * 1000;
  showClock();
  if (frame.reveal && before?.played === frame.played - 1) playOut(frame.reveal);
}

/** Names who takes a shared screen next. @param {Cover | null} cover */
function showCover(cover) {
  byId("cover").hidden = !cover;
  refill(byId("cover-words"), cover, () => (cover ? [picture(faceOf(cover.look)), html("b", {}, [nameOf(cover.name)]), html("p", {}, [cover.words])] : []));
  showButtons("cover-controls", cover ? [cover.uncover, ...(cover.back ? [cover.back] : [])] : []);
}

/** Empties all that only a game has, for a riddle or a review to take its place. */
export function clearGame() {
  for (const id of ["threat", "outlook", "clock"]) say(id, "");
  for (const id of ["seat-offer", "notice-controls"]) showButtons(id, []);
  byId("speech").hidden = true;
  byId("words").prepend(byId("hold-up"));
  refill(byId("face"), null, () => []);
  showSeats([], []);
  showTips([]);
  showCover(null);
  showResult(null, []);
}

/** Each kind of words has its own place, so that none hides another. @param {GameFrame} frame */
function showWords(frame) {
  const [{ caption, notice, devil, board }, race] = [frame.scene, raceOf(frame)];
  say("caption", caption.text);
  byId("caption").className = caption.tone;
  say("notice", notice?.text);
  showButtons("notice-controls", notice?.controls ?? []);
  byId("hold-up").hidden = !notice;
  byId("hold-up").className = race?.paused ? "paused" : (notice?.tone ?? "");
  // In the first round all stand on one cell, and a swap has not been told of.
  say("threat", frame.rounds > 0 ? race?.threat : "");
  say("outlook", frame.table.outlook);
  showButtons("seat-offer", race && frame.table.outlook ? frame.table.controls.filter(({ main }) => main) : []);

  const heldUp = race?.paused || Boolean(notice?.controls.length);
  showTips(race && !heldUp ? race.tips : []);
  // What the game waits for takes the tips' place, where the caption cannot crowd it.
  const home = byId(race && heldUp ? "game" : "words");
  if (byId("hold-up").parentElement !== home) home.prepend(byId("hold-up"));

  const speaks = race && devil?.line && board.pawns.some((pawn) => pawn.look === "Devil");
  refill(byId("speech"), devil, () => (devil?.line ? [picture(devil.face), html("q", {}, [devil.line])] : []));
  byId("speech").hidden = !speaks;
}

function showClock() {
  const left = deadline && Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  say("clock", left === null ? "" : word("page-clock", { count: left }));
  byId("clock").classList.toggle("Warning", left !== null && left <= 5);
}

/** A seat's die, or its steps. A tap shows the paths that fit its last move.
 * @param {Card & {away: boolean}} card */
function chip({ look, name, state, badge, steps, sealed, studied, watched, latest, away }) {
  const pips = badge && "Die" in badge ? badge.Die : null;
  const named = { "aria-pressed": `${studied || watched}`, title: name };
  const element = html("button", { type: "button", class: away || !badge ? "absent" : sealed && "sealed", ...named }, [
    // It is painted last, but a screen reader should begin with the name.
    html("span", { class: "about" }, [html("bdi", { class: "name" }, [name]), html("small", {}, [state])]),
    portrait(look),
    pips ? (steps === null ? die(pips) : pace(steps)) : null,
  ]);
  element.addEventListener("click", () => command({ Point: studied ? null : latest }));
  return element;
}

/** @param {Card[]} cards @param {PawnScene[]} pawns */
function showSeats(cards, pawns) {
  showList(byId("seats"), cards.map((card, seat) => ({ ...card, away: pawns[seat].away })), chip);
  byId("seats").classList.toggle("crowded", cards.length > 2);
}

/** @param {LogRound[]} rounds */
function showLog(rounds) {
  const row = (/** @type {LogRound["moves"][0]} */ { look, text, remark, roll }) =>
    personRow(look, text, remark, roll ? die(roll) : null);
  showList(byId("log"), [...rounds].reverse(), ({ title, remark, moves }) =>
    html("section", {}, [html("h3", {}, [[title, remark].filter(Boolean).join(" · ")]), html("ul", { class: "seats" }, moves.map(row))]),
  );
}

byId("give-up").addEventListener("click", () => raceOf(shown)?.give_up?.selected && dialog("menu").close());
setInterval(showClock, 250);
