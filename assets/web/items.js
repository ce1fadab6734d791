// The pieces that the site's screens are made of.

import { colourOf, picture } from "./art.js";
import { button } from "./controls.js";
import { html, say, svg } from "./dom.js";
import { command } from "./link.js";
import { word } from "./words.js";

/** As much as the desktop imports. */
const MAX_FILE_BYTES = 8_000_000;

/** @template {string} Kind @typedef {Extract<Item, Record<Kind, unknown>>[Kind]} Part */

/** @param {Part<"Card">} card */
function card({ button: control, drawing, mark }) {
  const element = button({ ...control, hint: null });
  const words = html("span", { class: "about" }, [control.label, control.hint && html("small", {}, [control.hint])]);
  element.replaceChildren(...(drawing ? [picture(drawing)] : []), words, html("span", { class: "mark" }, [mark]));
  element.classList.add("card");
  return element;
}

/** @param {Part<"Slider">} slider */
function slider({ name, label, value, words }) {
  const input = /** @type {HTMLInputElement} */ (html("input", { type: "range", min: 0, max: 100, value, "aria-valuetext": words }));
  const reading = html("b", { "aria-hidden": "true" }, [words]);
  input.addEventListener("input", () => (reading.textContent = input.value));
  input.addEventListener("change", () => command({ Set: [name, input.value] }));
  return html("label", { class: "slider" }, [label, reading, input]);
}

/** @param {Part<"Field">} field */
function textField({ name, label, value, button: action }) {
  const input = /** @type {HTMLInputElement} */ (html("input", { value, autocomplete: "off", spellcheck: "false" }));
  const form = html("form", { class: "row field" }, [html("label", {}, [label, input]), action && html("button", {}, [action])]);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener(action ? "submit" : "change", () => command({ Set: [name, input.value.normalize()] }));
  return form;
}

/** @param {Part<"File">} file */
function filePicker({ name, label }) {
  const input = /** @type {HTMLInputElement} */ (html("input", { type: "file", hidden: "" }));
  const opener = html("button", { type: "button" }, [label]);
  opener.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const [chosen, reader] = [input.files?.[0], new FileReader()];
    reader.addEventListener("load", () => command({ Set: [name, String(reader.result)] }));
    reader.addEventListener("error", () => say("trouble", word("page-file-unreadable")));
    if (chosen && chosen.size > MAX_FILE_BYTES) say("trouble", word("page-file-too-large"));
    else if (chosen) reader.readAsText(chosen);
    // Or choosing the same file again would do nothing.
    input.value = "";
  });
  return html("div", { class: "row" }, [opener, input]);
}

/** @param {Part<"Chart">} chart */
function chart({ label, lines, now }) {
  const line = (/** @type {Part<"Chart">["lines"][0]} */ [look, points]) =>
    svg("polyline", { points: points.map(([x, y]) => [300 * x, 70 * (1 - y)]).join(" "), stroke: colourOf(look) });
  const drawing = svg("svg", { viewBox: "-4 -4 308 78", "aria-hidden": "true" }, [svg("path", { d: `M${300 * now} 0v70`, stroke: "#efe4d280" }), ...lines.map(line)]);
  return html("div", { class: "chart" }, [html("small", {}, [label]), drawing]);
}

/** @param {Item} item */
export function elementOf(item) {
  if ("Heading" in item) return html("h2", {}, [item.Heading]);
  if ("Text" in item) return html("p", { class: item.Text[1], role: item.Text[1] === "Warning" || item.Text[1] === "News" ? "alert" : undefined }, [item.Text[0]]);
  if ("Speech" in item) return html("p", { class: "speech" }, [picture(item.Speech[0]), item.Speech[1]]);
  if ("Card" in item) return card(item.Card);
  if ("Slider" in item) return slider(item.Slider);
  if ("Field" in item) return textField(item.Field);
  if ("File" in item) return filePicker(item.File);
  if ("Chart" in item) return chart(item.Chart);
  if ("Figures" in item) {
    return html("div", { class: "figures" }, item.Figures.map(({ title, value, note }) => html("p", {}, [html("small", {}, [title]), html("b", {}, [value]), note])));
  }
  const [label, buttons] = item.Buttons;
  const row = html("div", { class: "row" }, buttons.map(button));
  return label ? html("fieldset", {}, [html("legend", {}, [label]), row]) : row;
}
