// What a visit begins with: a link in the address, or a welcome.

import { $, dialog, say } from "./dom.js";
import { act, call } from "./python.js";

/** @param {string} rules */
export function welcome(rules) {
  say("welcome-rules", rules);
  for (const button of $("welcome").querySelectorAll("button")) {
    button.onclick = () => button.value && act("send", button.value);
  }
  dialog("welcome").showModal();
}

/** Returns whether the address had a link. It is taken out, so that a reload does not open it again. */
export function openLink() {
  const fragment = location.hash.slice(1);
  if (!fragment) return false;
  history.replaceState(null, "", location.href.split("#")[0]);
  const { error, command, what, interrupts } = call("chooser.read_link", fragment.slice(0, 1000));
  for (const open of document.querySelectorAll("dialog")) if (open.id !== "elsewhere") open.close();
  if (!error && !interrupts) {
    act("send", command);
    return true;
  }
  const choice = "Your game in progress will wait under Games, in Kept games.";
  say("linked-title", error ? "A bad link" : `Open ${what}?`);
  say("linked-words", error ?? choice);
  $("open-link").hidden = Boolean(error);
  $("open-link").onclick = () => act("send", command);
  dialog("linked").showModal();
  return true;
}
