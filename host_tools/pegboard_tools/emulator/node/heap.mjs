// Finds the lowest that MicroPython's free heap falls to (py/gc.c).
//
// The heap in use grows only by what is allocated. So the next collection is brought forward to
// when a new low could first be `step` bytes deep, and none is missed by more, however brief.

const BLOCK_BYTES = 16;
const IN_RAM = 0xffffff;

export class HeapWatch {
  #lowest = Infinity;

  /** `table` and `threshold` are addresses. The table has two bits a block, which are 0 if it is free. */
  constructor({ table, length, threshold, step }) {
    Object.assign(this, { table: table & IN_RAM, length, threshold: threshold & IN_RAM, step });
  }

  /** Returns the bytes that are free. */
  afterCollection({ sram, sramView }) {
    let free = 0;
    for (const byte of sram.subarray(this.table, this.table + this.length)) {
      free += !(byte & 0x03) + !(byte & 0x0c) + !(byte & 0x30) + !(byte & 0xc0);
    }
    this.#lowest = Math.min(this.#lowest, free);
    this.usual ??= sramView.getUint32(this.threshold, true);
    const blocks = free - this.#lowest + Math.floor(this.step / BLOCK_BYTES);
    sramView.setUint32(this.threshold, Math.min(blocks, this.usual), true);
    return free * BLOCK_BYTES;
  }
}
