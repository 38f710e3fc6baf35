// The dialog of settings, each of which takes effect as it is changed, and of backups.

import { $, dialog, field, make, say } from "./dom.js";
import { act, call } from "./python.js";
import { openSend } from "./send.js";
import { store } from "./store.js";

/** @param {string[]} players */
export function wireSettings(players) {
  for (const id of ["set-player", "player"]) {
    $(id).append(...players.map((name, index) => new Option(name, String(index + 1))));
    $(id).onchange = () => show(`player=${field(id).value}`);
  }
  for (const key of ["sound", "coach"]) {
    $(`set-${key}`).onchange = () => show(`${key}=${field(`set-${key}`).checked ? "on" : "off"}`);
  }
  field("by-hand").checked = store.preference("by-hand");
  $("by-hand").onchange = () => {
    store.prefer("by-hand", field("by-hand").checked);
    act("move_by_hand", field("by-hand").checked);
  };
  $("send-link").onclick = () => openSend(act("links.offered"));
  $("save-backup").onclick = saveBackup;
  $("load-backup").onclick = loadBackup;
  $("backup-file").onchange = readBackup;
  $("settings").onclick = open;
}

function open() {
  show("");
  tell("");
  if (!dialog("preferences").open) dialog("preferences").showModal();
}

/** @param {string} change */
function show(change) {
  const { game, settings } = act("send", `set ${change}`);
  field("set-player").value = settings.player;
  field("set-sound").checked = settings.sound === "on";
  field("set-coach").checked = settings.coach === "on";
  $("send-link").hidden = game !== "solitaire";
}

/** @param {string} outcome */
function tell(outcome) {
  say("outcome", outcome);
  if (outcome) $("outcome").scrollIntoView({ block: "nearest" });
}

function saveBackup() {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((it) => String(it).padStart(2, "0"));
  const download = `pegboard-${date.join("-")}.json`;
  const href = URL.createObjectURL(new Blob([act("backups.save")], { type: "application/json" }));
  make("a", { href, download }).click();
  tell(`The backup is ${download}. Look for it among your downloads.`);
}

export function loadBackup() {
  open();
  $("backup-file").click();
}

function readBackup() {
  const [file] = field("backup-file").files ?? [];
  const largest = call("backups.largest");
  const reader = new FileReader();
  reader.onload = () => {
    const [isLoaded, outcome] = act("backups.load", reader.result);
    call("chooser.forget");
    if (isLoaded) dialog("welcome").close();
    show("");
    tell(outcome);
  };
  reader.onerror = () => tell("That file cannot be read.");
  if (file?.size > largest) tell(`That file is larger than a backup can be, ${largest / 1024} KiB.`);
  else if (file) reader.readAsText(file);
  field("backup-file").value = ""; // so that the same file can be chosen again
}
