// The dialog that chooses a game: first which, and then its rules with its puzzles or options.

import { $, button, dialog, make, say } from "./dom.js";
import { openMaker } from "./maker.js";
import { picture } from "./picture.js";
import { act, call } from "./python.js";
import { openReview } from "./review.js";

const GRADES = {
  unsolved: ["", "not solved yet"],
  helped: ["◐", "solved with help"],
  alone: ["✓", "solved alone"],
  par: ["★", "solved alone, in par"],
  learnt: ["★", "learnt, with no help"],
};

/** @type {View} */
let view;

/** @param {View} latest */
export function openChooser(latest) {
  view = latest;
  /** @type {string[]} */
  const games = call("chooser.games");
  const entries = games.map((label, index) => button(label, () => showGame(label, index)));
  entries.push(button("Make a puzzle", () => openMaker()), button("Kept games", showKept));
  /** @type {Kept[]} */
  const unfinished = act("shelf.unfinished") ?? [];
  const waiting = unfinished.filter(({ place }) => place).map(waitingTile);
  const goOn = waiting.length ? [make("h3", {}, "Go on with"), make("div", { id: "waiting" }, ...waiting)] : [];
  show(`What shall ${view.player || "we"} play?`, ...goOn, make("div", { className: "pair" }, ...entries));
  $("back").onclick = () => dialog("chooser").close();
  if (!dialog("chooser").open) dialog("chooser").showModal();
  (waiting[0] ?? entries[0]).focus();
}

/** @param {Kept} game */
function waitingTile(game) {
  const tile = button("", () => start(`resume ${game.place}`));
  tile.append(picture(game), game.caption);
  tile.title = game.label;
  tile.setAttribute("aria-label", `Go on with ${game.label}`);
  return tile;
}

/** @param {string} title @param {Node[]} parts */
function show(title, ...parts) {
  say("chooser-title", title);
  $("choices").replaceChildren(...parts);
  $("choices").scrollTop = 0;
  $("confirm").hidden = $("keep-score").hidden = true;
  $("back").onclick = () => openChooser(view);
}

/** @param {string} command */
function start(command) {
  act("send", command);
  dialog("chooser").close();
}

/** @param {string} label @param {number} index */
function showGame(label, index) {
  /** @type {Offer} */
  const { rules, grids, lists, match } = call("chooser.pick", index);
  const options = make("div", { id: "options" }, ...lists.map(list));
  const isLessons = grids[0]?.tiles[0].command.includes("lesson");
  const marks = isLessons ? [GRADES.helped, GRADES.learnt] : [GRADES.helped, GRADES.alone, GRADES.par];
  const key = marks.map((grade) => grade.join("\u00a0"));
  const tiles = grids.flatMap(({ name, tiles }) => [
    make("h3", {}, name),
    make("div", { className: "grid" }, ...tiles.map(tile)),
  ]);
  if (tiles.length) tiles.unshift(make("p", { className: "quiet" }, key.join("\u2003")));
  show(view.player && grids.length ? `${view.player}’s ${label.toLowerCase()}` : label, make("p", { id: "rules" }, rules), options, ...tiles);
  $("confirm").hidden = !lists.length;
  $("confirm").onclick = () => {
    const command = call("chooser.command");
    if (command.includes("layout=")) openMaker(Object.keys(view.pegs));
    else start(command);
  };
  say("confirm", match ? "New match" : "Start");
  if (match) {
    $("keep-score").hidden = false;
    $("keep-score").replaceChildren("Go on with the match", make("small", {}, match[1]));
    $("keep-score").onclick = () => start(match[0]);
  }
  $("confirm").classList.toggle("accent", !match);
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
    /** @type {{games: Kept[], more: boolean}} */
    const some = act("shelf.some", first);
    const added = some.games.map(keptRow);
    games.append(...added);
    more.hidden = !some.more;
    if (!games.children.length) message.textContent = "Games are kept here when they end, or are given up.";
    (added[0] ?? $("back")).focus();
  }

  addSome();
}

/** @param {Kept} game */
function keptRow(game) {
  const row = button("", () => {
    if (!game.place) return;
    act("study.open", game.place);
    openReview();
  });
  row.append(picture(game), game.label);
  return row;
}
