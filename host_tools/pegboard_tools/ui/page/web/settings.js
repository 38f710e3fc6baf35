// The dialog of settings, each of which takes effect as it is changed, and of backups.

import { $, dialog, field, make, say } from "./dom.js";
import { act, call } from "./python.js";
import { preference, prefer } from "./store.js";

/** @param {Beginning} beginning */
export function wireSettings({ players, largestBackup }) {
  $("set-player").append(...players.map((name, index) => new Option(name, String(index + 1))));
  $("set-player").onchange = () => show(`player=${field("set-player").value}`);
  for (const key of ["sound", "coach"]) {
    $(`set-${key}`).onchange = () => show(`${key}=${field(`set-${key}`).checked ? "on" : "off"}`);
  }
  field("by-hand").checked = preference("by-hand");
  $("by-hand").onchange = () => {
    prefer("by-hand", field("by-hand").checked);
    act("move_by_hand", field("by-hand").checked);
  };
  $("save-backup").onclick = saveBackup;
  $("load-backup").onclick = () => $("backup-file").click();
  $("backup-file").onchange = () => loadBackup(largestBackup);
  $("link").onfocus = () => field("link").select();
  $("settings").onclick = () => {
    show("");
    say("outcome", "");
    dialog("preferences").showModal();
  };
}

/** @param {string} change */
function show(change) {
  const { player, sound, coach } = act("send", `set ${change}`).settings;
  field("set-player").value = player;
  field("set-sound").checked = sound === "on";
  field("set-coach").checked = coach === "on";
  const fragment = call("chooser.link");
  $("link-field").hidden = !fragment;
  field("link").value = `${location.href.split("#")[0]}#${fragment}`;
}

function saveBackup() {
  const href = URL.createObjectURL(new Blob([call("backup")], { type: "application/json" }));
  make("a", { href, download: `pegboard-${new Date().toISOString().slice(0, 10)}.json` }).click();
}

/** @param {number} largest */
function loadBackup(largest) {
  const [file] = field("backup-file").files ?? [];
  const reader = new FileReader();
  reader.onload = () => {
    say("outcome", act("restore", reader.result));
    show("");
  };
  reader.onerror = () => say("outcome", "That file cannot be read.");
  if (file?.size > largest) say("outcome", `That file is larger than a backup can be, ${largest / 1024} KiB.`);
  else if (file) reader.readAsText(file);
  field("backup-file").value = ""; // so that the same file can be chosen again
}
