// A laptop's keyboard, with the window's keys.

import { openChat } from "./chat.js";
import { byId, dialog } from "./dom.js";
import { inRace, isMidChoice } from "./game.js";
import { command } from "./link.js";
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
];
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** @param {KeyboardEvent} event @returns {(() => void) | null} */
function actionOf({ code, key, repeat, target }) {
  if (ZOOMS[key]) return () => zoomBy(ZOOMS[key]);
  if (code === "KeyT") return () => openChat(true);
  if (key === "Escape") return () => (isMidChoice() ? command({ Key: "Back" }) : dialog("menu").showModal());
  const meaning = KEYS.find(([codes]) => codes.includes(code))?.[1];
  const pressesButton = key === "Enter" && target instanceof HTMLButtonElement;
  if (!meaning || pressesButton || !inRace()) return null;
  // A key that is held down must not seal round after round.
  if (repeat && meaning !== "Undo" && typeof meaning === "string") return () => {};
  return () => {
    // The keys are on the board now, and Enter belongs to it.
    if (target instanceof HTMLElement) target.blur();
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
