// The dialog that hands out links.

import { $, button, dialog, make, say } from "./dom.js";

/** @param {[opens: string, fragment: string][]} links */
export function openSend(links) {
  $("links").replaceChildren(...links.map(row));
  const isLocal = location.protocol === "file:";
  say("sent", isLocal ? "This page is a file, so its links work only on this device." : "");
  dialog("send").showModal();
}

/** @param {[opens: string, fragment: string]} link @param {number} index */
function row([opens, fragment], index) {
  const url = `${location.href.split(/[?#]/)[0]}#${fragment}`;
  const box = make("input", { id: `link-${index}`, value: url, readOnly: true, onfocus: () => box.select() });
  const ways = [button("Copy", () => copy(box, opens))];
  if ("share" in navigator) ways.push(button("Share", () => navigator.share({ url }).catch(() => {}))); // as when cancelled
  const label = make("label", { id: `opens-${index}`, htmlFor: box.id }, opens);
  for (const way of ways) way.setAttribute("aria-describedby", label.id);
  return make("div", { className: "body" }, label, make("div", { className: "row" }, box, ...ways));
}

/** @param {HTMLInputElement} box @param {string} opens */
async function copy(box, opens) {
  try {
    await navigator.clipboard.writeText(box.value);
    say("sent", `Copied: ${opens.toLowerCase()}.`);
  } catch {
    box.focus();
    say("sent", "This browser will not copy it for you. The link is selected, for you to copy.");
  }
}
