// Mends rp2350js 2.0.1, where it differs from Arm's manual and the RP2350's datasheet.

import { rp2350js } from "./packages.mjs";

const SYST_RVR = 0xe014;
const SYST_CVR = 0xe018;
// The SIO's registers for the first 32 pins, by the coprocessor's number for them.
const GPIO_REGISTERS = { 0: 0x10, 4: 0x30, 8: 0x04 }; // output, output enable, input
const [PUT, XOR, SET, CLEAR] = [0, 0x18, 0x08, 0x10];
const OPERATIONS = [PUT, XOR, SET, CLEAR];
const [PSM, FRCE_OFF, PROC1] = [0x40018, 0x04, 1 << 24];
const [IO_BANK0, INTR0, PROC0_INTE0, BANK_SIZE] = [0x40028, 0x230, 0x248, 0x18];

export function mendInstructions() {
  const thumb32 = rp2350js("cortex-m33/execute-thumb32.js");
  const execute = thumb32.executeThumb32;
  thumb32.executeThumb32 = (core, address, first, second) => {
    const isAdr = ((first & 0xfbff) === 0xf20f || (first & 0xfbff) === 0xf2af) && !(second & 0x8000);
    if (isAdr) return adr(core, address, first, second);
    const isDouble = (first & 0xff60) === 0xed00 && (second & 0x0f00) === 0x0b00;
    if (isDouble) return moveDouble(core, address, first, second);
    const isGpio = (first & 0xfc00) === 0xec00 && !(second & 0x0f00);
    return isGpio ? gpio(core, first, second) : execute(core, address, first, second);
  };

  // SEV sets the event of the core that runs it too, and the SDK's sleep relies on that.
  const { prototype } = rp2350js("index.js").CortexM33Core;
  const { fireSEV } = prototype;
  prototype.fireSEV = function () {
    this.eventRegistered = true;
    fireSEV.call(this);
  };
}

/** Its registers are in the wrong place, and it never reloads. MicroPython only reads its count. */
export function mendSysTick({ ppb, clock }, hertz) {
  const [read, write] = [ppb.readUint32ViaCore.bind(ppb), ppb.writeUint32ViaCore.bind(ppb)];
  let [reload, clearedAt] = [0, 0];
  ppb.readUint32ViaCore = (offset, core) => {
    if (offset !== SYST_CVR) return read(offset, core);
    return reload - (Math.floor(((clock.nanos - clearedAt) * hertz) / 1e9) % (reload + 1));
  };
  ppb.writeUint32ViaCore = (offset, value, core) => {
    if (offset === SYST_RVR) reload = value & 0xffffff;
    else if (offset === SYST_CVR) clearedAt = clock.nanos;
    else write(offset, value, core);
  };
}

/** A soft reset turns the second core off and on, and waits for its boot ROM to answer. */
export function mendPower({ peripherals, core }) {
  const psm = peripherals[PSM];
  const write = psm.writeUint32.bind(psm);
  psm.writeUint32 = (offset, value) => {
    if (offset !== FRCE_OFF) return write(offset, value);
    if (psm.frceOff & ~value & PROC1) core[1].reset(true);
    psm.frceOff = value;
  };
}

/** It cannot find the pins' interrupt registers. Each has four bits for each of eight pins. */
export function mendPinInterrupts(mcu) {
  const io = mcu.peripherals[IO_BANK0];
  const [read, write] = [io.readUint32.bind(io), io.writeUint32.bind(io)];
  const isOurs = (offset) => offset >= INTR0 && offset < PROC0_INTE0 + BANK_SIZE;
  const pinsAt = (offset) => mcu.gpio.slice(((offset - INTR0) % BANK_SIZE) * 2).slice(0, 8);
  io.readUint32 = (offset) => {
    if (!isOurs(offset)) return read(offset);
    const field = offset < PROC0_INTE0 ? "irqStatus" : "irqEnableMask";
    return pinsAt(offset).reduce((word, pin, at) => word | (pin[field] << (4 * at)), 0);
  };
  io.writeUint32 = (offset, value) => {
    if (!isOurs(offset)) return write(offset, value);
    pinsAt(offset).forEach((pin, at) => {
      if (offset < PROC0_INTE0) pin.updateIRQValue((io.rawWriteValue >> (4 * at)) & 15);
      else pin.irqEnableMask = (value >> (4 * at)) & 15;
    });
    mcu.updateIOInterrupt();
  };
}

/** VLDR and VSTR of 64 bits, of which it moves only 32. The SDK cancels an alarm with them. */
function moveDouble({ regs, chip }, address, first, second) {
  const words = new Uint32Array(regs.s.buffer, (second >> 12) * 8, 2);
  const base = (first & 15) === 15 ? (address + 4) & ~3 : regs.r[first & 15];
  const offset = (second & 0xff) * 4;
  const start = (base + (first & 0x80 ? offset : -offset)) >>> 0;
  for (const word of [0, 1]) {
    if (first & 0x10) words[word] = chip.readUint32(start + 4 * word);
    else chip.writeUint32(start + 4 * word, words[word]);
  }
  return 3;
}

/** The base is the program counter, aligned to a word. */
function adr(core, address, first, second) {
  const offset = ((first & 0x400) << 1) | ((second & 0x7000) >> 4) | (second & 0xff);
  core.regs.r[(second >> 8) & 15] = ((address + 4) & ~3) + (first & 0x80 ? -offset : offset);
  return 1;
}

/** The GPIO coprocessor, as pico-sdk's gpio_coproc.h uses it. A Pico 2 has no pins beyond 31. */
function gpio({ regs: { r }, chip: { sio }, coreIndex }, first, second) {
  const isPair = !(first & 0x200); // MCRR or MRRC, rather than MCR or MRC
  const operation = isPair ? (second >> 4) & 15 : (first >> 5) & 7;
  const [low, high, register] = [second >> 12, first & 15, GPIO_REGISTERS[second & 15]];
  const write = (how, mask) => register && sio.writeUint32(register + how, mask >>> 0, coreIndex);
  if (first & 0x10) {
    r[low] = register ? sio.readUint32(register, coreIndex) : 0;
    if (isPair) r[high] = 0;
  } else if (operation < 4) {
    write(OPERATIONS[operation], r[low]);
  } else if (operation >= 8) {
    if (r[high] === 0) write(OPERATIONS[operation & 3], r[low]); // `high` picks a bank of pins
  } else if (r[low] < 32) {
    const condition = !isPair || r[high] & 1;
    if (operation === 4) write(condition ? SET : CLEAR, 1 << r[low]);
    else if (condition) write(OPERATIONS[operation & 3], 1 << r[low]);
  }
  return 1;
}
