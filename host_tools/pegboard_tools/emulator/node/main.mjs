// Obeys one line of JSON at a time, and answers each with what happened. Time passes only in `run`.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { LedLine } from "./leds.mjs";
import { Piezo } from "./piezo.mjs";
import { Rp2040 } from "./rp2040.mjs";
import { Rp2350 } from "./rp2350.mjs";
import { Switches } from "./switches.mjs";
import { Tracer } from "./tracer.mjs";
import { UsbHost } from "./usb.mjs";

console.warn = () => {}; // rp2040js complains at every look at the missing second core

const events = [];
const log = (kind, details) => events.push({ kind, time: chip.now, ...details });
const rom = JSON.parse(readFileSync("bootrom.json"));
const translating = !process.argv.includes("--interpret");
const waitingForFlash = !process.argv.includes("--every-fetch-hits");
const chip = process.argv.includes("RP2350") ? new Rp2350(log) : new Rp2040(rom, { translating, waitingForFlash }, log);
const usb = new UsbHost(chip);
const tracer = new Tracer(chip, log);
chip.parts.push(usb, tracer);
let leds, switches;

const commands = {
  wire({ ledPin, piezoPin, ...scanner }) {
    leds = new LedLine(ledPin, chip, log);
    switches = new Switches(scanner, log);
    chip.parts.push(leds, switches, new Piezo(piezoPin, chip, log));
  },
  switches({ contacts, inputs }) {
    Object.assign(switches, { contacts, inputs }).update();
  },
  power: ({ on }) => (on ? chip.powerOn() : chip.powerOff()),
  run({ nanos, untilOutput, untilErase }) {
    chip.pauseOnErase = untilErase;
    usb.pauseOnOutput = untilOutput;
    chip.run(nanos);
    leds?.latch();
  },
  send: ({ data }) => usb.send(Buffer.from(data, "base64")),
  host: ({ mode }) => usb.setMode(mode),
  watch: ({ routines, interpreter, heap }) => tracer.watch(routines, interpreter, heap),
  writeFlash: ({ data, offset }) => chip.flash.set(Buffer.from(data, "base64"), offset),
  readFlash: () => ({ data: Buffer.from(chip.flash).toString("base64") }),
  readRam: () => ({ data: Buffer.from(chip.mcu.sram).toString("base64") }),
};

function obey(request) {
  try {
    const result = commands[request.command](request);
    const output = usb.takeReceived().toString("base64");
    return { ...result, now: chip.now, connected: usb.connected, output, events: events.splice(0) };
  } catch (error) {
    return { error: error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(JSON.stringify(obey(JSON.parse(line))) + "\n");
}
