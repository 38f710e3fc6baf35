// A small drawing of a position.

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = ["plain", "red", "yellow"];

/** @type {Map<string, number[]>} */
let places;

/** @param {Place[]} holes */
export function usePlaces(holes) {
  places = new Map(holes);
}

/** @param {string} name */
const placeOf = (name) => places.get(name) ?? [0, 0];

/** A line of no length, with round ends, is a dot. @param {string[]} names */
const dots = (names) => names.map((name) => `M${placeOf(name)}h0`).join("");

/** It stops short of both holes, so that their names can be read. @param {string} move such as d2-d4 */
function arrow(move) {
  if (!move.includes("-")) return "";
  const [[x, y], [toX, toY]] = move.split("-").map(placeOf);
  const length = Math.hypot(toX - x, toY - y);
  /** @param {number} along @param {number} aside */
  const at = (along, aside = 0) => [x + ((toX - x) * along - (toY - y) * aside) / length, y + ((toY - y) * along + (toX - x) * aside) / length];
  const tip = at(length - 0.3);
  return `M${at(0.3)}L${tip}M${at(length - 0.55, 0.22)}L${tip}L${at(length - 0.55, -0.22)}`;
}

/** @param {Pictured} position @param {boolean} named whether the holes have their names */
export function picture({ pegs, finish, move = "", better = "", stranded = [] }, named = false) {
  const holes = [...places.keys()];
  const layers = {
    ring: dots(finish ? [finish] : []),
    "inside-ring": dots(finish ? [finish] : []),
    moved: move && !move.includes("-") ? dots(move.split("+")) : "",
    pits: dots(holes),
    ...Object.fromEntries(COLOURS.map((colour) => [colour, dots(holes.filter((hole) => pegs[hole] === colour))])),
    stranded: stranded.map((name) => `M${placeOf(name)}m-.3-.3l.6.6m0-.6l-.6.6`).join(""),
    [better ? "worse" : "jump"]: arrow(move),
    better: arrow(better),
  };
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "-0.6 -0.6 7.2 7.2");
  drawing.setAttribute("aria-hidden", "true");
  /** @param {string} tag @param {Record<string, string | number>} attributes */
  function add(tag, attributes) {
    const element = drawing.appendChild(document.createElementNS(SVG, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
  }
  for (const [name, d] of Object.entries(layers)) if (d) add("path", { class: name, d });
  // Browsers draw very small letters badly, even in a picture that is enlarged.
  for (const [name, [x, y]] of named ? places : []) {
    add("text", { class: name in pegs ? "on-peg" : "", transform: `translate(${x} ${y}) scale(.03)` }).textContent = name;
  }
  return drawing;
}
