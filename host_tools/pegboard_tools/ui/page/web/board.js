// The holes: draws them, and turns fingers, mouse and keys into touches.

import { $, make } from "./dom.js";
import { act } from "./python.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #places;
  #markings = "";

  /** @param {Place[]} places */
  constructor(places) {
    this.#places = new Map(places);
    layOut($("holes"), places, holeNamed);
  }

  /** @param {View} view */
  draw({ pegs, holding, finish, signs, meanings, markings }) {
    for (const name of this.#places.keys()) {
      const hole = $(name);
      const peg = name in pegs ? `${pegs[name]} peg`.replace("plain ", "") : "empty";
      const marks = [name === finish && "the finish", signs[name] === "H" && "the helper"];
      const label = [name, name === holding ? "picked up" : peg, ...marks, meanings[name]].filter(Boolean).join(", ");
      const sign = signs[name] ?? "";
      if (hole.getAttribute("aria-label") === label && hole.dataset.sign === sign && hole.dataset.peg === peg) continue;
      hole.setAttribute("aria-label", label);
      Object.assign(hole.dataset, { peg, sign });
      hole.classList.toggle("in-hand", name === holding);
      hole.classList.toggle("faint", meanings[name]?.endsWith("turn") ?? false);
      hole.classList.toggle("finish", name === finish);
    }
    if (String(markings) !== this.#markings) $("markings").replaceChildren(...markings.map((it) => this.#marking(it)));
    this.#markings = String(markings);
  }

  /** @param {Colour[]} colours */
  light(colours) {
    [...this.#places.keys()].forEach((name, index) => {
      const colour = `rgb(${colours[index]})`;
      if (lightOf(name) === colour) return;
      $(name).style.setProperty("--light", colour);
      $(name).classList.toggle("dark", !colours[index].some(Boolean));
    });
  }

  /** A line round the square of Tit Tat Toe, or a row of 4-5-6. @param {string[]} holes */
  #marking(holes) {
    const [[left, top], [right, bottom]] = [holes[0], holes[holes.length - 1]].map((it) => this.#places.get(it) ?? [0, 0]);
    const marking = make("i");
    marking.style.gridArea = `${top + 1} / ${left + 1} / ${bottom + 2} / ${right + 2}`;
    return marking;
  }
}

/**
 * Fill a grid with a button for each hole. Tab stops at one, and the arrow keys go to the others.
 * @param {HTMLElement} grid @param {Place[]} places @param {(name: string) => HTMLElement} makeHole
 */
export function layOut(grid, places, makeHole) {
  const holes = new Map(places.map(([name, place]) => [String(place), makeHole(name)]));
  for (const [, [column, row]] of places) {
    const hole = grid.appendChild(/** @type {HTMLElement} */ (holes.get(`${column},${row}`)));
    hole.style.gridArea = `${row + 1} / ${column + 1}`;
    hole.tabIndex = column === 3 && row === 3 ? 0 : -1;
    hole.onfocus = () => holes.forEach((each) => (each.tabIndex = each === hole ? 0 : -1));
    hole.onkeydown = (event) => {
      if (!(event.key in ARROWS) || event.altKey) return;
      event.preventDefault();
      const [across, down] = ARROWS[event.key];
      holes.get(`${column + across},${row + down}`)?.focus();
    };
  }
}

/** @param {string} name */
function holeNamed(name) {
  const parts = ["light", "pit", "peg"].map((className) => make("i", { className }));
  const hole = make("button", { id: name, className: "hole dark" }, ...parts, make("b", {}, name));
  hole.onpointerdown = (event) => event.button === 0 && touch(hole, event);
  hole.onclick = (event) => {
    if (isKeyOrReader(event) && act("hands.touch", name)) act("hands.let_go", name, false);
  };
  return hole;
}

export function putBack() {
  for (const hole of $("holes").querySelectorAll("button")) hole.onpointermove = hole.onpointerup = null;
  $("carried").hidden = true;
  act("hands.put_back");
}

/** @param {string} hole */
export const lightOf = (hole) => $(hole).style.getPropertyValue("--light");

/** A click that no pointer has announced, as from a screen reader. @param {MouseEvent} click */
export const isKeyOrReader = (click) => click.detail === 0;

/** A peg is picked up as it is touched, and may be dragged. @param {HTMLElement} hole @param {PointerEvent} down */
function touch(hole, down) {
  const carried = $("carried");
  carried.dataset.peg = hole.dataset.peg;
  if (!act("hands.touch", hole.id)) return;
  let dragged = false;
  hole.setPointerCapture(down.pointerId);
  hole.onpointermove = ({ x, y }) => {
    dragged ||= Math.hypot(x - down.x, y - down.y) > hole.offsetWidth / 2;
    carried.hidden = !dragged;
    carried.style.translate = `${x}px ${y}px`;
  };
  hole.onpointerup = ({ x, y }) => {
    const under = dragged ? document.elementFromPoint(x, y)?.closest(".hole") : hole;
    act("hands.let_go", under?.id ?? null, dragged);
  };
  hole.onlostpointercapture = () => {
    hole.onpointermove = hole.onpointerup = null;
    carried.hidden = true;
  };
}
