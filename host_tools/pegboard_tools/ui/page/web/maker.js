// The dialog in which a puzzle is made.

import { layOut } from "./board.js";
import { $, button, closeDialogs, dialog, field, make, offer, say } from "./dom.js";
import { act, call, inSlices } from "./python.js";
import { openSend } from "./send.js";

/** @type {Set<string>} */
let pegs = new Set();
let wanted = ""; // the finish, once the player has chosen one
let fragment = "";
let isPlayable = false;
let isThinking = false;

/** @param {Place[]} places */
export function wireMaker(places) {
  layOut($("maker-holes"), places, (name) => {
    const hole = button(name, () => change(pegs.delete(name) ? pegs : pegs.add(name)));
    hole.dataset.hole = name;
    return hole;
  });
  $("maker-finish").onchange = () => {
    wanted = field("maker-finish").value;
    change(pegs);
  };
  $("maker-clear").onclick = () => change(new Set());
  $("maker-send").onclick = () => isPlayable && openSend([["The start of this puzzle", fragment]]);
  $("maker-play").onclick = () => {
    if (!isPlayable) return;
    act("maker.play");
    closeDialogs();
  };
}

/** With these pegs, or as it was left. @param {string[]} [holes] */
export function openMaker(holes) {
  dialog("maker").showModal();
  change(holes ? new Set(holes) : pegs);
}

/** @param {Set<string>} standing */
function change(standing) {
  pegs = standing;
  /** @type {{finishes: string[], finish: string, fragment?: string}} */
  const made = call("maker.change", [...pegs], wanted);
  fragment = made.fragment ?? "";
  for (const hole of $("maker-holes").querySelectorAll("button")) {
    hole.setAttribute("aria-pressed", String(pegs.has(hole.dataset.hole ?? "")));
    hole.classList.toggle("finish", hole.dataset.hole === made.finish);
  }
  const choices = made.finishes.map((value) => make("option", { value }, value === "any" ? "anywhere" : value));
  $("maker-finish").replaceChildren(...choices);
  Object.assign(field("maker-finish"), { value: made.finish, disabled: !choices.length });
  allow(false);
  if (!isThinking) inSlices(think);
  if (isThinking) say("maker-words", "Working out whether it can be won…");
}

/** Returns whether it has finished. */
function think() {
  const verdict = call("maker.think");
  isThinking = !verdict && dialog("maker").open;
  if (verdict) {
    say("maker-words", verdict.words);
    allow(verdict.playable);
  }
  return !isThinking;
}

/** @param {boolean} playable */
function allow(playable) {
  isPlayable = playable;
  for (const id of ["maker-play", "maker-send"]) offer(id, playable);
}
