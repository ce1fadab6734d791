// The round's tips. One button leads through those that do not fit, and then puts them away.

import { picture } from "./art.js";
import { byId, html, say, showList } from "./dom.js";
import { same } from "./grid.js";
import { memorise, recalled } from "./memory.js";
import { followPlan } from "./view.js";
import { word } from "./words.js";

const list = byId("tip-list");

/** @type {Tip[]} */
let shown = [];
/** @type {Tip[] | null} */
let dismissed = recalled("tips");

/** @param {Tip[]} tips */
export function showTips(tips) {
  const fresh = !same(tips, shown);
  shown = tips;
  showList(list, tips, ({ drawing, text }) => html("li", {}, [picture(drawing), html("p", {}, [text])]));
  byId("tips").hidden = !tips.length || same(tips, dismissed);
  byId("words").classList.toggle("tipped", !byId("tips").hidden);
  if (!fresh) return;
  list.scrollTop = 0;
  nameButton();
}

function hasMore() {
  return list.scrollHeight - list.scrollTop - list.clientHeight > 5;
}

function nameButton() {
  const more = hasMore();
  say("got-it", more ? "▾" : "×");
  byId("got-it").setAttribute("aria-label", word(more ? "page-tips-more" : "page-tips-away"));
}

byId("got-it").addEventListener("click", () => {
  // A line is left in sight, to read on from.
  if (hasMore()) return list.scrollBy(0, list.clientHeight - 16);
  memorise("tips", (dismissed = shown));
  followPlan();
  showTips(shown);
});
list.addEventListener("scroll", nameButton);
new ResizeObserver(nameButton).observe(list);
