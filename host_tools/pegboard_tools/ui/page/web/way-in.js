// What a visit begins with: a link in the address, or a welcome.

import { $, closeDialogs, dialog, say } from "./dom.js";
import { act } from "./python.js";
import { loadBackup } from "./settings.js";
import { store } from "./store.js";

let aim = ""; // the rules, until a newcomer has been told them

/** @param {string} rules @param {boolean} isNew whether nothing was stored */
export function arrive(rules, isNew) {
  // The board saves at once, so only this tells that the page was reloaded with the welcome open.
  if (isNew) store.prefer("newcomer", true);
  if (isNew || store.preference("newcomer")) aim = rules;
  if (!openLink() && aim) welcome();
}

function told() {
  if (aim) store.prefer("newcomer", false);
  aim = "";
}

function welcome() {
  say("welcome-rules", aim);
  for (const button of $("welcome").querySelectorAll("button")) {
    button.onclick = () => button.value && act("send", button.value);
  }
  $("welcome-backup").onclick = () => loadBackup();
  dialog("welcome").onclose = told;
  dialog("welcome").showModal();
}

/** Some programs encode a link again as they pass it on. @param {string} text @returns {string} */
function decoded(text) {
  try {
    const plain = decodeURIComponent(text);
    return plain === text ? text : decoded(plain);
  } catch {
    return text;
  }
}

/** Returns whether the address had a link. It is taken out, so that a reload does not open it again. */
export function openLink() {
  const fragment = location.hash.slice(1, 2000);
  if (!fragment) return false;
  history.replaceState(null, "", location.href.split("#")[0]);
  const { error, what, interrupts } = act("links.read", decoded(fragment));
  closeDialogs();
  if (!error && !interrupts) act("links.open");
  if (!error && !interrupts && !aim) return true;
  const waits = interrupts && "Your game in progress will wait for you under Games.";
  say("linked-title", error ? "A bad link" : interrupts ? `Open ${what}?` : `Peg solitaire: ${what}`);
  say("linked-words", [error || waits, aim].filter(Boolean).join(" "));
  say("stay", error || interrupts ? "Play on here" : "Play");
  $("open-link").hidden = !interrupts;
  $("open-link").onclick = () => act("links.open");
  dialog("linked").onclose = told;
  dialog("linked").showModal();
  return true;
}
