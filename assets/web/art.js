// The drawings that the page shares with the window.

import { html, svg } from "./dom.js";
import { word } from "./words.js";

const SOULS = ["pilgrim", "cartographer", "gambler", "widow", "knight", "stargazer"];
const COLOURS = ["#56b4e9", "#2fbf94", "#f0e442", "#d98cc0", "#e8e8f0", "#9d8cff"];
const DEVIL = "#e5383b";

/** The whites that a drawing has wherever it can be tinted. */
const BLANK = /#f6f6f6\b|#fff\b/g;

/** @type {Record<string, string>} */
let sources = {};
/** @type {Map<string, {href: string, box: number[]}>} */
const drawings = new Map();

/** Tries until the drawings have come. @param {() => void} failed */
export async function loadArt(failed) {
  for (let patience = 4000; ; patience *= 1.5) {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), patience);
    try {
      const response = await fetch("art.json", { signal: attempt.signal });
      if (response.ok) {
        sources = await response.json();
        // A board needs dozens at once, which would hold up its first frame.
        return Object.keys(sources).forEach((name) => setTimeout(() => drawing(name)));
      }
    } catch {
      // Whatever the cause, the remedy is the same.
    } finally {
      clearTimeout(timer);
    }
    failed();
    await new Promise((done) => setTimeout(done, 1000));
  }
}

/** @param {string} name @param {string} [tint] */
function drawing(name, tint) {
  let found = drawings.get(name + tint);
  if (!found) {
    const box = (sources[name].match(/viewBox="([^"]+)"/)?.[1] ?? "").split(" ").map(Number);
    const sized = sources[name].replace("<svg", `<svg width="${box[2]}" height="${box[3]}"`);
    const file = new Blob([sized.replace(BLANK, tint ?? "$&")], { type: "image/svg+xml" });
    found = { href: URL.createObjectURL(file), box };
    drawings.set(name + tint, found);
  }
  return found;
}

/** A drawing with its origin on a point of the board.
 * @param {string} name @param {Point} at
 * @param {{turn?: number, scale?: number, opacity?: number, tint?: string}} how */
export function stamp(name, at, { turn = 0, scale = 1, opacity, tint } = {}) {
  const { href, box } = drawing(name, tint);
  const [x, y, width, height] = box;
  const transform = `translate(${at}) rotate(${turn}) scale(${scale})`;
  return svg("image", { href, x, y, width, height, transform, opacity });
}

/** @param {string} name @param {string} [tint] */
export function picture(name, tint) {
  return html("img", { src: drawing(name, tint).href, alt: "" });
}

/** A drawing as pixels, for one whose filters are too slow to run at every pinch.
 * @param {string} name @returns {Promise<string>} */
export async function bitmap(name) {
  const { href, box } = drawing(name);
  const image = Object.assign(new Image(), { src: href });
  await image.decode();
  const size = { width: box[2] * 3, height: box[3] * 3 };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  return new Promise((done) => canvas.toBlob((png) => done(png ? URL.createObjectURL(png) : href)));
}

/** @param {Look} look */
export function faceOf(look) {
  return look === "Devil" ? "devil" : SOULS[look.Mortal];
}

/** @param {Look} look */
export function colourOf(look) {
  return look === "Devil" ? DEVIL : COLOURS[look.Mortal];
}

/** @param {Look} look @param {string} [face] */
export function portrait(look, face = faceOf(look)) {
  const frame = html("span", { class: "portrait" }, [picture(face)]);
  frame.style.setProperty("--soul", colourOf(look));
  return frame;
}

/** Each face's pips on a 3 × 3 grid, in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The shapes of a die about the origin. @param {number} roll */
export function dieShapes(roll) {
  const pips = PIPS[roll - 1]?.map((place) => {
    const [cx, cy] = [(place % 3) * 10.5 - 10.5, Math.floor(place / 3) * 10.5 - 11];
    return svg("circle", { cx, cy, r: 3.9, class: "pip" });
  });
  return [stamp("die", [0, 0]), ...(pips ?? [svg("text", { y: 9, class: "pip" }, [`${roll}`])])];
}

/** @param {number} roll */
export function die(roll) {
  const named = { role: "img", "aria-label": word("page-rolled", { count: roll }) };
  return svg("svg", { viewBox: "-22 -22 44 49", class: "die", ...named }, dieShapes(roll));
}

/** What stands for the die of a seat whose steps are not its roll. @param {number} steps */
export function pace(steps) {
  const named = { role: "img", "aria-label": word("page-steps", { count: steps }) };
  return svg("svg", { viewBox: "-22 -22 44 49", class: "die pace", ...named }, [
    svg("rect", { x: -20, y: -20, width: 40, height: 45, rx: 9 }),
    svg("text", { y: 8 }, [`${steps}`]),
    stamp("footprints", [0, 17], { scale: 0.55, tint: "#ffd9a0" }),
  ]);
}

/** A planned step's arrow, which tells by its form how sure the step is.
 * @param {Point} at @param {number} turn @param {Footing} footing */
export function stepArrow(at, turn, footing) {
  const blocked = footing === "blocked";
  const sign = { known: "", pencilled: "", untried: "?", blocked: "×" }[footing];
  const name = `step-${blocked ? "untried" : footing}`;
  return svg("g", {}, [
    stamp(name, at, { turn, tint: blocked ? "#ff7a33" : "#8fd4fb" }),
    sign && svg("text", { x: at[0], y: at[1] + 7, class: "sign" }, [sign]),
  ]);
}
