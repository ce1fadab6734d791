// The chat: its lines, the count of those that are unread, and the newest in the header.

import { colourOf } from "./art.js";
import { byId, dialog, field, html, limit, refill, showList } from "./dom.js";
import { same } from "./grid.js";
import { command } from "./link.js";
import { memorise, recalled } from "./memory.js";
import { word } from "./words.js";

/** @type {ChatLine[]} */
let lines = [];
/** The lines as they were when the chat was last open, each as JSON. @type {string[]} */
let read = recalled("read") ?? [];
/** What was said here and has not come back. The link keeps it for as long as it must. @type {string[]} */
let waiting = [];
/** @type {string | undefined} */
let ownName;

/** Lines have no numbers and the oldest are dropped, so it finds where the read ones overlap these. */
function countRead() {
  const present = lines.map((line) => JSON.stringify(line));
  const start = read.findIndex((_, from) => read.slice(from).every((line, at) => line === present[at]));
  return start < 0 ? 0 : read.length - start;
}

/** @param {ChatLine & {state?: string}} line */
function chatLine({ speaker, text, state }) {
  const name = speaker && html("b", {}, [html("bdi", {}, [speaker[0]]), ": "]);
  if (name && speaker?.[1]) name.style.color = colourOf(speaker[1]);
  const note = state === "waiting" && html("small", {}, [word("page-chat-waiting")]);
  return html("p", { class: state ?? (!speaker && "news") }, [name, html("bdi", {}, [text]), note]);
}

/** The lines that were unread when the chat was opened, which stay marked while it is open.
 * @type {string[]} */
let fresh = [];

function paint() {
  const unread = lines.slice(countRead()).filter(({ speaker }) => speaker && speaker[0] !== ownName);
  const { open } = dialog("talk");
  if (open) memorise("read", (read = lines.map((line) => JSON.stringify(line))));
  else fresh = unread.map((line) => JSON.stringify(line));

  const count = open ? 0 : unread.length;
  for (const badge of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".unread"))) {
    refill(badge, count, () => [count > 0 && `${count}`]);
    badge.hidden = !count;
    badge.parentElement?.setAttribute("title", count ? word("page-unread", { count }) : "");
  }
  const latest = count ? unread[count - 1] : null;
  refill(byId("toast"), [latest, count], () => [latest && chatLine(latest)]);

  const chat = byId("chat");
  const atEnd = open && chat.scrollHeight - chat.scrollTop - chat.clientHeight < 40;
  const marked = lines.map((line) => (fresh.includes(JSON.stringify(line)) ? { ...line, state: "fresh" } : line));
  showList(chat, [...marked, ...waiting.map((text) => ({ speaker: null, text, state: "waiting" }))], chatLine);
  if (atEnd) chat.scrollTop = chat.scrollHeight;
}

/** @param {TableScene} table */
export function showChat({ chat, seats }) {
  if (same(chat, lines)) return;
  [lines, waiting] = [chat, []];
  ownName = seats.find((seat) => seat.yours)?.name;
  paint();
}

/** @param {boolean} typing Not on a phone, whose keyboard would cover what there is to read. */
export function openChat(typing) {
  dialog("talk").showModal();
  if (typing) field("remark").focus();
  paint();
  byId("chat").scrollTop = byId("chat").scrollHeight;
}

limit("remark", 200);
byId("chat-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = field("remark").value.trim();
  // The host drops a line that shows nothing, which would be awaited for ever.
  if (!/[^\p{C}\p{Z}]/u.test(text)) return;
  command({ Say: text });
  field("remark").value = "";
  waiting.push(text);
  byId("chat").scrollTop = byId("chat").scrollHeight;
  paint();
});
dialog("talk").addEventListener("close", paint);
