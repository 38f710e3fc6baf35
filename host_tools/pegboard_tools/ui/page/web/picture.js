// A small drawing of a position.

const SVG = "http://www.w3.org/2000/svg";

/** @type {Map<string, number[]>} */
let places;

/** @param {Place[]} holes */
export function usePlaces(holes) {
  places = new Map(holes);
}

/** @param {Pictured} position */
export function picture({ pegs, finish, move = "", stranded = [] }) {
  const holes = [...places.keys()];
  /** @param {string[]} names A line of no length, with round ends, is a dot. */
  const dots = (names) => names.map((name) => `M${places.get(name)}h0`).join("");
  const moved = move ? move.split(/[-+]/) : [];
  const layers = {
    ring: dots(finish ? [finish] : []),
    "inside-ring": dots(finish ? [finish] : []),
    moved: move.includes("-") ? `M${moved.map((name) => places.get(name)).join("L")}` : dots(moved),
    pits: dots(holes),
    ...Object.fromEntries(["plain", "red", "yellow"].map((it) => [it, dots(holes.filter((hole) => pegs[hole] === it))])),
    stranded: stranded.map((name) => `M${places.get(name)}m-.2-.2l.4.4m0-.4l-.4.4`).join(""),
  };
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "-0.6 -0.6 7.2 7.2");
  drawing.setAttribute("aria-hidden", "true");
  for (const [name, shape] of Object.entries(layers).filter(([, shape]) => shape)) {
    const path = drawing.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", name);
    path.setAttribute("d", shape);
  }
  return drawing;
}
