// The end of a game: the places, a match's podium, and the way to the next game.

import { faceOf, picture } from "./art.js";
import { nameOf, personRow, showButtons } from "./controls.js";
import { byId, html, refill, say, showList } from "./dom.js";
import { word } from "./words.js";

/** Whether the maze has been asked for in the podium's place. */
let unveiled = false;

/** @param {EndScene | null} outcome @param {Card[]} cards */
export function showResult(outcome, cards) {
  byId("result").hidden = !outcome;
  showButtons("next-game", outcome?.next_game ?? []);
  byId("unveil").hidden = !outcome?.podium;
  unveiled &&= Boolean(outcome?.podium);
  choosePicture();
  if (!outcome) return;
  const { award } = outcome;
  showList(byId("places"), award ? [] : cards, placeRow);
  refill(byId("award"), award, () => (award ? awardOf(award) : []));
  byId("award").hidden = !award;
  say("story", award ? "" : outcome.story.join(" "));
  // The podium tells how a match ended, so only what follows that is left to say.
  say("standing", outcome.standing.slice(outcome.podium ? 1 : 0).join(" "));
  refill(byId("podium"), outcome.podium, () => outcome.podium?.[1].map(pedestal) ?? []);
}

/** @param {Award} award */
function awardOf({ title, stars, aims, face, words }) {
  return [
    html("b", {}, [`${title} ${"★".repeat(stars).padEnd(3, "☆")}`]),
    ...aims.map(([aim, met]) => html("small", { class: met && "Tip" }, [`${met ? "★" : "☆"} ${aim}`])),
    html("p", { class: "speech" }, [picture(face), html("q", {}, [words])]),
  ];
}

function choosePicture() {
  const podium = !byId("unveil").hidden && !unveiled;
  [byId("podium").hidden, byId("view").hidden] = [!podium, podium];
  byId("unveil").textContent = word(unveiled ? "page-show-podium" : "page-show-maze");
}

/** @param {Card} card */
function placeRow({ look, name, detail, state, badge, outlined }) {
  const count = badge && "Wins" in badge ? badge.Wins : badge && "Points" in badge ? badge.Points : 0;
  const unit = badge && "Wins" in badge ? word("page-unit-wins", { count }) : word("page-unit-points", { count });
  const score = html("b", { class: "score" }, [`${count}`, html("small", {}, [unit])]);
  const row = personRow(look, nameOf(name), [detail, state].filter(Boolean).join(" · "), score);
  row.className = outlined ? "won" : "";
  return row;
}

/** The first three stand on blocks, and the rest in a row beneath them.
 * @param {PodiumStep} step @param {number} place */
function pedestal({ name, look, rank, points }, place) {
  const words = [html("b", {}, [`${rank}`]), nameOf(name), html("small", {}, [word("page-points", { count: points })])];
  const face = place < 3 && look && picture(faceOf(look));
  return html("li", { class: `rank-${rank}` }, [face, html("div", {}, words)]);
}

byId("unveil").addEventListener("click", () => {
  unveiled = !unveiled;
  choosePicture();
});
