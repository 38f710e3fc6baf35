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
    $("holes").append(...places.map((place) => this.#hole(...place)));
    $(places[places.length >> 1][0]).tabIndex = 0;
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

  /** @param {string} name @param {number[]} place */
  #hole(name, [column, row]) {
    const parts = ["light", "pit", "peg"].map((className) => make("i", { className }));
    const hole = make("button", { id: name, className: "hole dark", tabIndex: -1 }, ...parts, make("b", {}, name));
    hole.style.gridArea = `${row + 1} / ${column + 1}`;
    hole.onpointerdown = (event) => event.button === 0 && touch(hole, event);
    hole.onkeydown = (event) => this.#walk(column, row, event);
    hole.onclick = (event) => {
      if (isKeyOrReader(event) && act("hands.touch", name)) act("hands.let_go", name, false);
    };
    hole.onfocus = () => this.#places.forEach((_, each) => ($(each).tabIndex = each === name ? 0 : -1));
    return hole;
  }

  /** @param {number} column @param {number} row @param {KeyboardEvent} event */
  #walk(column, row, event) {
    if (!(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    for (const [name, [x, y]] of this.#places) if (x === column + across && y === row + down) $(name).focus();
  }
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
