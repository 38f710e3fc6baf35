// Times the calls of chosen machine-code routines, at no cost in emulated time.

import { functionRunBy } from "./bytecode.mjs";
import { HeapWatch } from "./heap.mjs";

export class Tracer {
  #routines = new Set();
  #interpreter = null;
  #heap = null;
  #open = [];

  constructor(chip, log) {
    Object.assign(this, { chip, log });
    chip.onBreakpoint = (core) => this.#reached(core);
  }

  attach() {}

  detach() {
    this.#close(Infinity);
  }

  /**
   * Calls that are under way are logged as if they ended now. If MicroPython's `interpreter` is
   * one of the routines, its argument is logged as the Python function that it runs. Given the `heap`'s
   * layout, the one routine is the collector, and is logged with the bytes that it leaves free.
   */
  watch(routines, interpreter, heap) {
    this.#interpreter = interpreter;
    this.#heap = heap && new HeapWatch(heap);
    this.#close(Infinity);
    this.#routines = new Set(routines);
    for (const routine of routines) this.chip.translator.breakAt(routine);
  }

  // A call is over once its stack frame is gone, whether by a return or by an exception.
  #close(stackPointer) {
    while (this.#open.length && this.#open.at(-1).stack <= stackPointer) {
      const { routine, argument, start } = this.#open.pop();
      const free = this.#heap?.afterCollection(this.chip.mcu);
      this.log("call", { routine, argument, start, free, depth: this.#open.length });
    }
  }

  #reached({ PC, SP, LR, registers }) {
    this.#close(SP);
    if (!this.#routines.has(PC)) return;
    const [first] = registers;
    const argument = PC === this.#interpreter ? functionRunBy(this.chip.mcu, first) : first;
    this.#open.push({ routine: PC, argument, start: this.chip.now, stack: SP });
    this.chip.translator.breakAt(LR & ~1);
  }
}
