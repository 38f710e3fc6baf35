// Switches the board on, joins the parts of the page, and keeps what the board saves.

import { Board } from "./board.js";
import { wireButtons } from "./buttons.js";
import { openChooser } from "./chooser.js";
import { Clock } from "./clock.js";
import { $, closeOnATapOutside, dialog, say } from "./dom.js";
import { fail, hasFailed } from "./failure.js";
import { wireMaker } from "./maker.js";
import { drawPanel, lightLegend } from "./panel.js";
import { usePlaces } from "./picture.js";
import { act, call, loadPython } from "./python.js";
import { openReview } from "./review.js";
import { wireSettings } from "./settings.js";
import { store } from "./store.js";
import { arrive, openLink } from "./way-in.js";

/** @type {Board} */
let board;
/** @type {Clock} */
let clock;
/** @type {View | undefined} */
let view;

/** @param {News} news */
function tell(news) {
  if (news.colours) {
    board.light(news.colours);
    lightLegend();
  }
  if (news.view) {
    view = news.view;
    board.draw(view);
    drawPanel(view);
  }
  if (news.view || Object.keys(news.files).length) keep(news.files);
}

/** @param {Changes} changes */
function keep(changes) {
  const isDue = Object.keys(changes).length || store.missing().length;
  if (isDue && !stopIfOvertaken()) store.save(changes);
  const unkept = store.failing && "This browser is not keeping your progress: its storage is blocked or full.";
  const crashed = view?.crashed && "The firmware crashed, and has started again from its last save.";
  say("notice", unkept || crashed || "");
}

function stopIfOvertaken() {
  if (clock.running && store.isOvertaken()) {
    clock.stop();
    dialog("elsewhere").onclose = () => location.reload();
    dialog("elsewhere").showModal();
  }
  return !clock.running;
}

function leave() {
  if (!clock.running || hasFailed) return;
  clock.finish();
  keep(call("save_now"));
}

/** Before the first move there is nothing to review, so the button is the way back. */
function review() {
  if (view?.canGoBack) return act("go_back");
  if (!view?.canReview) return;
  if (view.offersPar) act("study.open_par");
  else act("study.open", 0);
  openReview();
}

async function switchOn() {
  await loadPython();
  const files = store.load();
  /** @type {Beginning} */
  const beginning = call("start", files, store.preference("by-hand"));
  board = new Board(beginning.places);
  clock = new Clock(tell);
  usePlaces(beginning.places);
  wireButtons();
  wireSettings(beginning.players);
  wireMaker(beginning.places);
  document.querySelectorAll("dialog").forEach(closeOnATapOutside);
  $("choose").onclick = () => view && openChooser(view);
  $("set-up").onclick = () => act("send", "again");
  $("follow").onclick = () => act("follow");
  $("review").onclick = review;
  $("board").oncontextmenu = (event) => event.preventDefault(); // a held finger is a hold
  for (const touch of ["pointerdown", "pointerup", "keydown", "click", "change", "hashchange"]) {
    addEventListener(touch, () => clock.wake(), { capture: true });
  }
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => view?.sound && clock.speaker.allow());
  addEventListener("hashchange", openLink);
  addEventListener("storage", () => stopIfOvertaken() || keep({}));
  addEventListener("pagehide", leave);
  document.onvisibilitychange = () => (document.hidden ? leave() : (clock.speaker.muted = false));
  arrive(beginning.rules, !Object.keys(files).length);
}

switchOn().catch(fail);
