// Switches the board on, joins the parts of the page, and keeps what the board saves.

import { Board } from "./board.js";
import { wireButtons } from "./buttons.js";
import { openChooser } from "./chooser.js";
import { Clock } from "./clock.js";
import { $, dialog, say } from "./dom.js";
import { drawPanel, lightLegend } from "./panel.js";
import { usePlaces } from "./picture.js";
import { act, call, loadPython } from "./python.js";
import { openReview } from "./review.js";
import { wireSettings } from "./settings.js";
import { Store, preference } from "./store.js";
import { openLink, welcome } from "./way-in.js";

const store = new Store();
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
  keep(news.files);
}

/** @param {Changes} changes */
function keep(changes) {
  if (Object.keys(changes).length && !stopIfOvertaken()) store.save(changes);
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
  if (!clock.running) return;
  clock.finish();
  keep(call("save_now"));
}

function review() {
  if (!view?.canReview) return;
  call(view.offersPar ? "study.open_par" : "study.open_current");
  openReview();
}

/** @param {string} cause */
function fail(cause) {
  clock?.stop();
  say("notice", `The page has stopped. Reload it, or try a newer browser. (${cause})`);
}

async function switchOn() {
  await loadPython();
  const files = store.load();
  /** @type {Beginning} */
  const beginning = call("start", files, preference("by-hand"));
  board = new Board(beginning.places);
  clock = new Clock(tell);
  usePlaces(beginning.places);
  wireButtons();
  wireSettings(beginning);
  $("choose").onclick = openChooser;
  $("set-up").onclick = () => act("send", "again");
  $("follow").onclick = () => act("follow");
  $("review").onclick = review;
  $("board").oncontextmenu = (event) => event.preventDefault(); // a held finger is a hold
  for (const touch of ["pointerdown", "pointerup", "keydown", "click", "change", "hashchange"]) {
    addEventListener(touch, () => clock.wake(), { capture: true });
  }
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => clock.speaker.allow());
  addEventListener("hashchange", openLink);
  addEventListener("storage", stopIfOvertaken);
  addEventListener("pagehide", leave);
  document.onvisibilitychange = () => (document.hidden ? leave() : (clock.speaker.muted = false));
  if (!openLink() && !Object.keys(files).length) welcome(beginning.rules);
}

addEventListener("error", (event) => fail(event.message));
switchOn().catch((error) => fail(error.message));
