// A game: the header, the seats, the order in hand, the log and the result.

import { die, faceOf, picture, portrait, stepArrow } from "./art.js";
import { playOut, showBoard } from "./board.js";
import { byId, field, html, refill, say, svg } from "./dom.js";
import { HEADINGS, bearing, same } from "./grid.js";
import { command } from "./link.js";
import { seatRow, showButtons } from "./table.js";

/** @type {Record<string, Command>} */
const KEYS = {
  ArrowUp: { Step: "North" },
  ArrowRight: { Step: "East" },
  ArrowDown: { Step: "South" },
  ArrowLeft: { Step: "West" },
  Backspace: "Undo",
  Enter: "Confirm",
};

/** @type {GameFrame | null} */
let shown = null;
/** When the round's time runs out, by `performance.now`. @type {number | null} */
let deadline = null;

/** @param {GameFrame | null} frame */
export function showGame(frame) {
  const before = shown;
  shown = frame;
  if (!frame) return document.body.classList.remove("infernal");
  const { scene } = frame;
  const race = "Race" in scene.stage ? scene.stage.Race : null;
  const outcome = "Over" in scene.stage ? scene.stage.Over : null;
  const phase = (/** @type {GameFrame | null} */ of) => of && [of.keepsake.game, "Race" in of.scene.stage];
  const own = frame.table.seats.find((seat) => seat.yours);

  say("title", outcome?.podium?.[0] ?? scene.title);
  say("who", own ? `${own.name}, ${own.title}` : "You are watching");
  refill(byId("face"), own?.look, () => [own && portrait(own.look)]);
  byId("game").className = outcome ? `over ${outcome.podium ? "" : outcome.fate}` : "";
  document.body.classList.toggle("infernal", own?.look === "Devil" && !outcome);
  say("menu-standing", race?.standing);
  showWords(scene, race);
  showSeats(race ? scene.cards : [], scene.board.fan?.seat);
  showOrder(race, scene.board.plan?.steps ?? []);
  showResult(outcome, scene.cards);
  if (race) showLog(race.log.rounds);
  showBoard(scene.board, race?.clicks ?? null, !same(phase(frame), phase(before)));

  const seconds = race?.seconds_left ?? null;
  deadline = seconds === null ? null : performance.now() + seconds * 1000;
  showClock();
  if (frame.reveal && before?.rounds === frame.rounds - 1) {
    playOut(frame.reveal);
    // Every phone buzzes alike, so that it gives no bump away.
    if (field("buzz").checked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
  }
}

/** @param {Scene} scene @param {Race | null} race */
function showWords({ caption, notice, devil }, race) {
  // The host words this step for a keyboard and a mouse.
  const marking = race?.clicks.pencils
    ? "Tap an edge to mark it, or a rune to pencil what it settles."
    : "Tap an edge to cast an illusion there.";
  say("caption", race?.clicks.aim === "Edge" && caption.tone !== "Warning" ? marking : caption.text);
  byId("caption").className = caption.tone;
  say("notice", notice?.text ?? race?.threat);
  byId("notice").className = race?.paused ? "paused" : "News";
  showButtons("notice-controls", notice?.controls ?? []);
  refill(byId("speech"), devil?.line, () => [
    devil?.line && html("p", {}, [picture(devil.face), html("q", {}, [devil.line])]),
  ]);
}

function showClock() {
  const left = deadline && Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  say("clock", left === null ? "" : `${left} s`);
}

/** Each seat's die. A tap shows the paths that fit its last move.
 * @param {Card[]} cards @param {number | undefined} studied */
function showSeats(cards, studied) {
  const chip = (/** @type {Card} */ card, /** @type {number} */ seat) => {
    const named = { "aria-label": `${card.name}: ${card.state}`, "aria-pressed": `${seat === studied}` };
    const element = html("button", { type: "button", class: card.state, ...named }, [
      portrait(card.look),
      card.badge?.Die ? die(card.badge.Die) : null,
      html("span", {}, [html("bdi", {}, [card.name]), html("small", {}, [card.state])]),
    ]);
    element.addEventListener("click", () => command({ Point: seat === studied ? null : card.latest }));
    return element;
  };
  refill(byId("seats"), [cards, studied], () => cards.map(chip));
}

/** @param {Race | null} race @param {Footing[]} footings */
function showOrder(race, footings) {
  const bar = typeof race?.bar === "object" ? race.bar : null;
  const order = bar && "Order" in bar ? bar.Order : null;
  showButtons("offer", bar && "Offer" in bar ? [bar.Offer] : []);
  showButtons("tools", race?.tools ?? []);
  // The controls keep their place while the others plan, so that the board does not jump.
  byId("order").hidden = !race || !shown?.table.seats.some((seat) => seat.yours);
  field("pad").disabled = !order;
  refill(byId("plan"), [order, footings], () => (order ? planOf(order, footings) : []));
  byId("swap").classList.toggle("absent", order ? !order.swap : byId("swap").classList.contains("absent"));
  if (!order) return;
  byId("seal").textContent = order.seal.label.startsWith("Seal") ? "Seal" : `Seal: ${order.seal.label}`;
  byId("swap").textContent = order.swap?.label ?? "Swap";
  byId("swap").setAttribute("aria-pressed", `${Boolean(order.swap?.selected)}`);
  field("swap").disabled = !order.swap?.enabled;
}

/** @param {OrderBar} order @param {Footing[]} footings */
function planOf({ roll, plan, summary }, footings) {
  if ("SwapWith" in plan) return [die(roll), html("b", {}, ["Swap with"]), portrait(plan.SwapWith)];
  const pips = plan.Walk.map((pip, step) => {
    const turn = typeof pip === "object" && bearing([0, 0], HEADINGS[pip.Step]);
    const arrow = turn !== false && stepArrow([0, 0], turn, footings[step] ?? "known");
    return svg("svg", { viewBox: "-24 -24 48 48", class: "slot" }, [arrow]);
  });
  return [die(roll), html("span", { role: "img", "aria-label": summary }, pips)];
}

/** @param {Outcome | null} outcome @param {Card[]} cards */
function showResult(outcome, cards) {
  byId("result").hidden = !outcome;
  showButtons("next-game", outcome?.next_game ?? []);
  if (!outcome) return;
  const place = (/** @type {Card} */ { look, name, detail, state, badge, outlined }) => {
    const [count, unit] = badge?.Wins === undefined ? [badge?.Points, "point"] : [badge.Wins, "win"];
    const score = html("b", { class: "score" }, [`${count}`, html("small", {}, [count === 1 ? unit : `${unit}s`])]);
    const row = seatRow(look, name, [detail, state].filter(Boolean).join(" · "), [score]);
    row.className = outlined ? "won" : "";
    return row;
  };
  refill(byId("places"), cards, () => cards.map(place));
  say("story", outcome.story.join(" "));
  // The podium tells how a match ended, so only what follows that is left to say.
  say("standing", outcome.standing.slice(outcome.podium ? 1 : 0).join(" "));
  byId("podium").hidden = !outcome.podium;
  refill(byId("podium"), outcome.podium, () => outcome.podium?.[1].map(pedestal) ?? []);
}

/** The winner has the middle, and the others stand left and right in turn.
 * @param {Step} step @param {number} place */
function pedestal({ name, look, rank, points }, place) {
  const words = [html("bdi", {}, [name]), html("small", {}, [points === 1 ? "1 point" : `${points} points`])];
  const block = html("div", {}, [html("b", {}, [`${rank}`]), ...words]);
  const step = html("li", { class: `rank-${rank}` }, [look && picture(faceOf(look)), block]);
  step.style.order = `${place % 2 ? -place : place}`;
  return step;
}

/** @param {LogRound[]} rounds */
function showLog(rounds) {
  const entry = (/** @type {LogRound} */ { title, remark, moves }) => [
    html("h3", {}, [[title, remark].filter(Boolean).join(" · ")]),
    html("ul", { class: "seats" }, moves.map((move) => seatRow(move.look, move.text, move.remark, [move.roll ? die(move.roll) : null]))),
  ];
  refill(byId("log"), rounds, () => [...rounds].reverse().flatMap(entry));
}

for (const way of Object.keys(HEADINGS)) {
  byId(way.toLowerCase()).addEventListener("click", () => command({ Key: { Step: way } }));
}
byId("undo").addEventListener("click", () => command({ Key: "Undo" }));
byId("swap").addEventListener("click", () => command({ Key: "Swap" }));
byId("seal").addEventListener("click", () => command("Seal"));
addEventListener("keydown", (event) => {
  const typing = document.querySelector("dialog[open]") || !shown;
  const pressing = event.key === "Enter" && event.target instanceof HTMLButtonElement;
  if (typing || pressing || !KEYS[event.key]) return;
  event.preventDefault();
  command({ Key: KEYS[event.key] });
});
setInterval(showClock, 250);
