// The dialog that chooses a game: first which, and then its rules with its puzzles or options.

import { $, dialog, make, say } from "./dom.js";
import { picture } from "./picture.js";
import { act, call } from "./python.js";
import { openReview } from "./review.js";

const GRADES = {
  unsolved: ["", "not solved yet"],
  helped: ["◐", "solved with help"],
  alone: ["✓", "solved alone"],
  par: ["★", "solved alone, in par"],
};

export function openChooser() {
  /** @type {string[]} */
  const games = call("chooser.games");
  const entries = games.map((label, index) => button(label, () => showGame(label, index)));
  show("What shall we play?", make("div", { className: "pair" }, ...entries, button("Kept games", showKept)));
  $("back").onclick = () => dialog("chooser").close();
  if (!dialog("chooser").open) dialog("chooser").showModal();
  entries[0].focus();
}

/** @param {string} label @param {() => void} onclick */
const button = (label, onclick) => make("button", { type: "button", onclick }, label);

/** @param {string} title @param {Node[]} parts */
function show(title, ...parts) {
  say("chooser-title", title);
  $("choices").replaceChildren(...parts);
  $("choices").scrollTop = 0;
  $("confirm").hidden = true;
  $("back").onclick = openChooser;
}

/** @param {string} command */
function start(command) {
  act("send", command);
  dialog("chooser").close();
}

/** @param {string} label @param {number} index */
function showGame(label, index) {
  /** @type {Offer} */
  const { rules, grids, lists } = call("chooser.pick", index);
  const options = make("div", { id: "options" }, ...lists.map(list));
  const key = Object.values(GRADES).filter(([sign]) => sign).map((grade) => grade.join("\u00a0"));
  const tiles = grids.flatMap(({ name, tiles }) => [
    make("h3", {}, name),
    make("div", { className: "grid" }, ...tiles.map(tile)),
  ]);
  if (tiles.length) tiles.unshift(make("p", { className: "quiet" }, key.join("\u2003")));
  show(label, make("p", { id: "rules" }, rules), options, ...tiles);
  $("confirm").hidden = !lists.length;
  $("confirm").onclick = () => start(call("chooser.command"));
  /** @type {HTMLElement | null} */
  const next = $("choices").querySelector("select, .unsolved");
  (next ?? $("back")).focus({ preventScroll: lists.length > 0 });
}

/** @param {Tile} puzzle */
function tile(puzzle) {
  const [sign, grade] = GRADES[puzzle.grade];
  const element = button("", () => start(puzzle.command));
  element.append(picture(puzzle), `${puzzle.number} ${sign}`);
  element.className = puzzle.grade;
  element.title = puzzle.label;
  element.setAttribute("aria-label", `${puzzle.label}, ${grade}`);
  return element;
}

/** @param {OptionList} options @param {number} index @returns {HTMLElement} */
function list({ name, labels, chosen }, index) {
  const select = make("select", { id: `page-${index + 1}` }, ...labels.map((text) => new Option(text)));
  select.selectedIndex = chosen;
  const label = make("label", { htmlFor: select.id }, name);
  // Only the later lists are made afresh, so that typing in this one goes on.
  select.onchange = () => {
    /** @type {OptionList[]} */
    const lists = call("chooser.choose", index + 1, select.selectedIndex);
    [...$("options").children].slice(index + 1).forEach((later) => later.remove());
    $("options").append(...lists.map(list).slice(index + 1));
  };
  return make("div", { className: "field" }, label, select);
}

function showKept() {
  const games = make("div", { id: "kept" });
  const message = make("p", { role: "status" });
  const more = button("Older games", addSome);
  show("Kept games", message, games, more);

  function addSome() {
    const first = games.children.length;
    /** @type {{titles: string[], more: boolean}} */
    const some = call("study.list_kept", first);
    const added = some.titles.map((title, index) => button(title, () => open(first + index)));
    games.append(...added);
    more.hidden = !some.more;
    if (!games.children.length) message.textContent = "Games are kept here when they end, or are given up.";
    (added[0] ?? $("back")).focus();
  }

  /** @param {number} index */
  function open(index) {
    message.textContent = call("study.open_kept", index);
    if (message.textContent) return;
    dialog("chooser").close();
    openReview();
  }

  addSome();
}
