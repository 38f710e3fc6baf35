// Runs the simulated board in step with the screen, and lets it doze while nobody plays.

import { guarded, hasFailed } from "./failure.js";
import { call } from "./python.js";
import { Speaker } from "./speaker.js";

const STEP_MS = 2; // at most one tick. MicroPython collects garbage only between calls
const FRAME_BUDGET_MS = 12; // a hard hint is spread over as many frames as it needs
const LONGEST_FRAME_MS = 250;
const DOZE_MS = 250; // one beat of the lights
const RECORDED_WITHIN_MS = 300; // from the last peg of a move
const LEAVING_BUDGET_MS = 200;

export class Clock {
  speaker = new Speaker();
  running = true;
  #then = Math.floor(performance.now());
  #doze = 0;
  #tell;

  /** @param {(news: News) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    requestAnimationFrame(() => this.#frame());
  }

  wake() {
    if (!this.#doze) return;
    clearTimeout(this.#doze);
    this.#doze = 0;
    this.#then = Math.floor(performance.now());
    requestAnimationFrame(() => this.#frame());
  }

  stop() {
    this.running = false;
    this.speaker.sound(0);
  }

  /** Let the last move be recorded, since a hidden page may be closed without warning. */
  finish() {
    this.speaker.muted = true;
    this.#pass(RECORDED_WITHIN_MS, LEAVING_BUDGET_MS);
  }

  #frame() {
    if (hasFailed) this.stop();
    if (!this.running) return;
    const now = Math.floor(performance.now());
    const elapsed = this.#doze ? DOZE_MS : Math.min(now - this.#then, LONGEST_FRAME_MS);
    if (this.#doze) this.speaker.sound(call("wait", elapsed, true));
    else this.#pass(elapsed, FRAME_BUDGET_MS);
    this.#then = now;
    /** @type {News} */
    const news = call("look", elapsed);
    guarded(() => this.#tell(news));
    this.speaker.rest(!news.lively);
    this.#doze = news.lively ? 0 : setTimeout(() => this.#frame(), DOZE_MS);
    if (news.lively) requestAnimationFrame(() => this.#frame());
  }

  /** @param {number} milliseconds @param {number} budgetMs */
  #pass(milliseconds, budgetMs) {
    const deadline = performance.now() + budgetMs;
    for (let done = 0; done < milliseconds; done += STEP_MS) {
      if (performance.now() > deadline) return this.speaker.sound(call("wait", milliseconds - done, true), done);
      this.speaker.sound(call("wait", Math.min(STEP_MS, milliseconds - done)), done);
    }
  }
}
