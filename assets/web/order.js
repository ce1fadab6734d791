// The order in hand: its steps, the tools, the arrows and Seal.

import { die, pace, portrait, stepArrow } from "./art.js";
import { dress, showButtons } from "./controls.js";
import { byId, field, html, refill, svg } from "./dom.js";
import "./fit.js";
import { HEADINGS, bearing } from "./grid.js";
import { command } from "./link.js";
import { followPlan } from "./view.js";
import { word } from "./words.js";

/** Whether the pencil or the illusion is in hand. */
let marking = false;

/** @param {RaceScene | null} race Null for anyone who has no part in one. @param {Footing[]} footings */
export function showOrder(race, footings) {
  const bar = typeof race?.bar === "object" ? race.bar : null;
  const order = bar && "Order" in bar ? bar.Order : null;
  const drawn = order ?? race?.sealed ?? null;
  marking = race?.clicks.aim === "Edge";
  // Every row keeps its place while the others plan, so that the board does not jump.
  byId("order").hidden = !race;
  showButtons("tools", bar && "Offer" in bar ? [bar.Offer] : (race?.tools ?? []));
  byId("tools").hidden = false;
  field("pad").disabled = !order;
  refill(byId("plan"), [drawn, footings, !order], () => (drawn ? planOf(drawn, footings, !order) : []));
  if (!drawn) return;
  dress(byId("undo"), drawn.undo);
  dress(byId("seal"), drawn.seal);
  if (drawn.swap) dress(byId("swap"), drawn.swap);
  byId("swap").classList.toggle("absent", !drawn.swap);
}

/** The same rows for a riddle's way. @param {Pad | null} pad @param {boolean} pencilling */
export function showPad(pad, pencilling) {
  marking = pencilling;
  byId("order").hidden = !pad;
  if (!pad) return;
  showButtons("tools", pad.tools);
  field("pad").disabled = false;
  refill(byId("plan"), null, () => []);
  dress(byId("undo"), pad.undo);
  dress(byId("seal"), pad.walk);
  byId("swap").classList.add("absent");
}

/** @param {OrderBar} order @param {Footing[]} footings @param {boolean} sealed */
function planOf({ look, roll, plan, summary }, footings, sealed) {
  const wax = sealed && html("span", { class: "wax" }, [word("page-sealed")]);
  if ("SwapWith" in plan) return [die(roll), html("b", {}, [word("page-swap-with")]), portrait(plan.SwapWith), wax];
  const pips = plan.Walk.map((pip, step) => {
    const turn = typeof pip === "object" && bearing([0, 0], HEADINGS[pip.Step]);
    const arrow = turn !== false && stepArrow([0, 0], turn, footings[step] ?? "known");
    return svg("svg", { viewBox: "-24 -24 48 48", class: "slot" }, [arrow]);
  });
  const steps = html("span", { class: "steps", role: "img", "aria-label": summary }, pips.length ? pips : [word("page-no-step")]);
  return [look === "Devil" ? pace(pips.length) : die(roll), steps, wax];
}

for (const way of /** @type {Direction[]} */ (Object.keys(HEADINGS))) {
  byId(way.toLowerCase()).addEventListener("click", () => {
    // These arrows always walk. Only a keyboard's move the edge cursor, as only it can confirm.
    if (marking) command({ Key: "Back" });
    followPlan();
    command({ Key: { Step: way } });
  });
}
