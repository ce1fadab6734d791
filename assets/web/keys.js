// A laptop's keyboard, with the window's keys.

import { openChat } from "./chat.js";
import { byId, dialog } from "./dom.js";
import { inRace, isMidChoice } from "./game.js";
import { command } from "./link.js";
import { readingAction } from "./reader.js";
import { followPlan, zoomBy } from "./view.js";

/** By place, so that any layout has them where the window does. @type {[string[], KeyCommand][]} */
const KEYS = [
  [["ArrowUp", "KeyW", "Numpad8"], { Step: "North" }],
  [["ArrowRight", "KeyD", "Numpad6"], { Step: "East" }],
  [["ArrowDown", "KeyS", "Numpad2"], { Step: "South" }],
  [["ArrowLeft", "KeyA", "Numpad4"], { Step: "West" }],
  [["Backspace", "KeyQ"], "Undo"],
  [["Enter", "NumpadEnter", "KeyF"], "Confirm"],
  [["KeyX"], "Swap"],
  [["KeyE"], "Mark"],
  [["KeyR"], "Rune"],
  [["KeyZ"], "UndoMark"],
  [["KeyG"], "Assist"],
  [["KeyH"], "Hint"],
  [["KeyV"], "Study"],
];
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** @param {KeyboardEvent} event @returns {(() => void) | null} */
function actionOf(event) {
  const { code, key, repeat, target } = event;
  const [reading, atDesk] = [readingAction(event), byId("game").classList.contains("desk")];
  if (reading) return reading;
  if (ZOOMS[key]) return () => zoomBy(ZOOMS[key]);
  if (code === "KeyT" && !document.body.classList.contains("site")) return () => openChat(true);
  if (key === "Escape") return () => (atDesk || isMidChoice() ? command({ Key: "Back" }) : dialog("menu").showModal());
  const meaning = KEYS.find(([codes]) => codes.includes(code))?.[1];
  const pressesButton = key === "Enter" && target instanceof HTMLButtonElement;
  const main = document.querySelector("#panel:not([hidden]) #panel-actions .main");
  if (meaning === "Confirm" && !pressesButton && main instanceof HTMLElement) return () => main.click();
  if (!meaning || pressesButton || !(inRace() || atDesk)) return null;
  // A key that is held down must not seal round after round.
  if (repeat && meaning !== "Undo" && typeof meaning === "string") return () => {};
  return () => {
    // The keys are on the board now, and Enter belongs to it.
    byId("view").focus({ preventScroll: true });
    followPlan();
    command({ Key: meaning });
  };
}

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  const elsewhere = byId("game").hidden || document.querySelector("dialog[open]");
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  byId("view").classList.add("keyed");
  action();
});
addEventListener("pointerdown", ({ pointerType }) => pointerType === "mouse" || byId("view").classList.remove("keyed"));
byId("view").classList.toggle("keyed", matchMedia("(pointer: fine)").matches);
