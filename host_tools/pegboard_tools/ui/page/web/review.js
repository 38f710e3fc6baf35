// The dialog that steps through a game.

import { $, dialog, make, offer, say } from "./dom.js";
import { picture } from "./picture.js";
import { act, call } from "./python.js";

const THINKING_MS = 12; // of each frame
/** @type {Record<string, string[]>} */
const MARKS = { win: [" ✓", ", can still be won"], lost: [" ✕", ", lost"] };

/** @type {Reviewed} */
let state;
let hasStepped = false;

/** Show the game that `study` has open. */
export function openReview() {
  hasStepped = false;
  $("jumps").replaceChildren();
  draw(null);
  $("earlier").onclick = () => step(state.shown - 1);
  $("later").onclick = () => step(state.shown + 1);
  $("resume").onclick = () => {
    if (!state.canResume) return;
    act("study.resume");
    dialog("study").close();
  };
  dialog("study").onkeydown = ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") step(state.shown + (key === "ArrowLeft" ? -1 : 1));
  };
  dialog("study").showModal();
  $(state.shown ? "earlier" : "later").focus();
  think();
}

/** @param {number} moves */
function step(moves) {
  hasStepped = true;
  draw(moves);
}

/** Once the jump that lost is known it is shown, unless the reader has turned to another. */
function think() {
  const deadline = performance.now() + THINKING_MS;
  while (state.judging && performance.now() < deadline) {
    if (call("study.think")) draw(null);
  }
  if (state.losing && !hasStepped) step(state.losing);
  if (state.judging && dialog("study").open) requestAnimationFrame(think);
}

/** @param {number | null} moves */
function draw(moves) {
  state = call("study.go_to", moves);
  say("study-title", [state.title, state.score].filter(Boolean).join(": "));
  say("study-headline", state.words[0]);
  say("study-detail", state.words[1]);
  say("resume", state.shown === state.losing ? "Try again" : "Play on");
  offer("resume", state.canResume);
  $("study-board").replaceChildren(picture(state));
  state.moves.forEach(([move, verdict], index) => {
    const [mark, meaning] = MARKS[verdict ?? ""] ?? ["", ""];
    const jump = $("jumps").children[index] ?? $("jumps").appendChild(make("button", { type: "button", onclick: () => step(index + 1) }));
    jump.textContent = `${index + 1}. ${move}${mark}`;
    jump.setAttribute("aria-label", `${index + 1}. ${move}${meaning}`);
    jump.setAttribute("aria-current", String(index + 1 === state.shown));
  });
}
