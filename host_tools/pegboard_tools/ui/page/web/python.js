// Starts MicroPython, and passes requests to player.py.

import { $ } from "./dom.js";
import { guarded } from "./failure.js";

const HEAP_BYTES = 4 << 20;
const THINKING_MS = 12; // of each frame

/** @type {(request: string) => string} */
let player;

/** @param {[method: string, ...values: unknown[]]} request */
export function call(...request) {
  return guarded(() => JSON.parse(player(JSON.stringify(request))));
}

/** A request that may change the board, or be refused. @param {[method: string, ...values: unknown[]]} request */
export const act = (...request) => call("act", ...request);

/** Take slices of slow work until one returns true, leaving time to draw. @param {() => boolean} slice */
export function inSlices(slice) {
  const deadline = performance.now() + THINKING_MS;
  while (!slice()) if (performance.now() > deadline) return void requestAnimationFrame(() => inSlices(slice));
}

/** @param {string} base64 */
function unpacked(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

export async function loadPython() {
  const { wasm, files, sizes } = JSON.parse($("packed").textContent ?? "");
  const url = URL.createObjectURL(new Blob([await unpacked(wasm)], { type: "application/wasm" }));
  const micropython = await globalThis.loadMicroPython({ url, heapsize: HEAP_BYTES });
  let rest = new Uint8Array(await unpacked(files));
  for (const [path, size] of Object.entries(sizes)) {
    micropython.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    micropython.FS.writeFile(path, rest.subarray(0, size));
    rest = rest.subarray(size);
  }
  player = micropython.pyimport("pegboard_tools.ui.page.player").call;
}
