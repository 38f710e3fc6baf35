// Stops the page when its own code fails. Errors of scripts that a browser adds are not ours.

import { say } from "./dom.js";

export let hasFailed = false;

/** @param {unknown} error */
export function fail(error) {
  hasFailed = true;
  say("notice", `The page has stopped. Reload it, or try a newer browser. (${error})`);
}

/** @template Result @param {() => Result} work */
export function guarded(work) {
  try {
    return work();
  } catch (error) {
    fail(error);
    throw error;
  }
}
