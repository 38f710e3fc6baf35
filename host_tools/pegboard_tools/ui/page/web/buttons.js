// The board's four buttons, and the letter keys.

import { isKeyOrReader, putBack } from "./board.js";
import { act } from "./python.js";

export function wireButtons() {
  const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-button]")]);
  buttons.forEach(wire);
  addEventListener("keydown", pressKey);
  addEventListener("keyup", (event) => hold(controlOf(event), false));
  addEventListener("blur", () => buttons.forEach((button) => hold(button, false)));
}

/** @param {HTMLElement | null} button @param {boolean} down */
function hold(button, down) {
  if (!button?.dataset.button || button.classList.contains("down") === down) return;
  button.classList.toggle("down", down);
  act("button", button.dataset.button, down);
}

/**
 * A Latin letter is itself, wherever the layout has it. Other letters count by their place.
 * @param {KeyboardEvent} event
 * @returns {HTMLElement | null}
 */
function controlOf({ key, code }) {
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  return document.querySelector(`[aria-keyshortcuts="${CSS.escape(letter)}"]`);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  document.body.classList.add("has-keys");
  const elsewhere = document.querySelector("dialog[open]");
  if (elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return putBack();
  const control = controlOf(event);
  if (control) event.preventDefault(); // or the letter is typed into the dialog that it opens
  if (control?.dataset.button) hold(control, true);
  else control?.click();
}

/** @param {HTMLElement} button */
function wire(button) {
  button.onpointerdown = (event) => {
    if (event.button !== 0) return;
    button.setPointerCapture(event.pointerId);
    hold(button, true);
  };
  button.onlostpointercapture = button.onblur = () => hold(button, false);
  button.onkeydown = button.onkeyup = (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    hold(button, event.type === "keydown");
  };
  button.onclick = (event) => {
    if (isKeyOrReader(event)) [true, false].forEach((down) => hold(button, down));
  };
}
