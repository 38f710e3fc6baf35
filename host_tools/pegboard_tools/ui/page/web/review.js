// The dialog that steps through a game.

import { $, button, closeDialogs, dialog, make, offer, say } from "./dom.js";
import { picture } from "./picture.js";
import { act, call, inSlices } from "./python.js";

/** @type {Record<string, string[]>} */
const MARKS = { win: [" ✓", ", can still be won"], lost: [" ✕", ", lost"] };

/** @type {Reviewed} */
let state;
/** @type {HTMLElement[]} */
let jumps = [];

/** Show the game that `study` has open. */
export function openReview() {
  state = call("study.go_to", null);
  listMoves();
  $("earlier").onclick = () => draw(state.shown - 1);
  $("later").onclick = () => draw(state.shown + 1);
  $("ask").onclick = () => {
    act("study.judge");
    $("earlier").focus();
    draw(null);
    inSlices(think);
  };
  $("resume").onclick = () => {
    if (!state.way) return;
    act("study.play");
    closeDialogs();
  };
  dialog("study").onkeydown = ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") draw(state.shown + (key === "ArrowLeft" ? -1 : 1));
  };
  dialog("study").showModal();
  $(state.shown ? "earlier" : "later").focus();
  draw(null);
  inSlices(think);
}

/** The jumps of one move stand together, under its number. */
function listMoves() {
  jumps = state.moves.map((_, index) => button("", () => draw(index + 1)));
  /** @type {HTMLElement[]} */
  const moves = [];
  state.moves.forEach(([, run], index) => (moves[run - 1] ??= make("div", {}, make("b", {}, String(run)))).append(jumps[index]));
  $("jumps").replaceChildren(...moves);
}

/** Returns whether it has finished. */
function think() {
  if (state.judging && call("study.think")) draw(null);
  return !state.judging || !dialog("study").open;
}

/** @param {number | null} moves */
function draw(moves) {
  state = call("study.go_to", moves);
  say("study-title", state.title);
  say("study-score", state.score);
  say("study-headline", state.words[0]);
  say("study-detail", state.words[1]);
  say("resume", state.way || "Play on");
  offer("resume", Boolean(state.way));
  $("ask").hidden = !state.withheld;
  $("study-board").replaceChildren(picture(state, true));
  state.moves.forEach(([move, run, verdict], index) => {
    const [mark, meaning] = MARKS[verdict ?? ""] ?? ["", ""];
    jumps[index].textContent = move + mark;
    jumps[index].setAttribute("aria-label", `${move}, move ${run}${meaning}`);
    jumps[index].setAttribute("aria-current", String(index + 1 === state.shown));
  });
  jumps[Math.max(state.shown - 1, 0)]?.scrollIntoView({ block: "nearest" });
}
