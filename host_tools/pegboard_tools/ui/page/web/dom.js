// Finds and makes elements. Text only ever goes in as text.

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ ($(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ ($(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[NoInfer<Tag>]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick) => make("button", { type: "button", onclick }, label);

/** Text that is set again would be read out again. @param {string} id @param {string} text */
export function say(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** A button that is disabled outright would lose the focus. @param {string} id @param {boolean} can */
export function offer(id, can) {
  $(id).setAttribute("aria-disabled", String(!can));
}

/** @param {HTMLDialogElement} box */
export function closeOnATapOutside(box) {
  let beganOutside = false; // or selecting text might close it
  box.addEventListener("pointerdown", ({ target }) => (beganOutside = target === box));
  box.addEventListener("click", ({ target }) => beganOutside && target === box && box.close());
}

export function closeDialogs() {
  for (const box of document.querySelectorAll("dialog")) if (box.id !== "elsewhere") box.close();
}
