// Tells when the piezo starts to sound.

import { GPIOPinState } from "./packages.mjs";

const SILENCE_NANOS = 15e6; // longer than a cycle of the lowest tone, and shorter than a rest

export class Piezo {
  #rose = -Infinity;

  constructor(pin, chip, log) {
    Object.assign(this, { pin, chip, log });
  }

  attach({ gpio }) {
    gpio[this.pin].addListener((state) => {
      if (state !== GPIOPinState.High) return;
      if (this.chip.now - this.#rose > SILENCE_NANOS) this.log("sound");
      this.#rose = this.chip.now;
    });
  }

  detach() {}
}
