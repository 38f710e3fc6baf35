// Sounds the piezo's note.

const VOLUME = 0.06; // a piezo's notes are shrill
const FADE_S = 0.002;
const LEAD_S = 0.03; // notes are worked out a frame at a time, and must not be due before that

export class Speaker {
  /** @type {{audio: AudioContext, wave: OscillatorNode, loudness: AudioParam} | undefined} */
  #parts;
  #hertz = 0;
  #resting = false;
  muted = false;

  /** A browser allows sound only from a touch or a key. Call it only while sound is on. */
  allow() {
    if (!this.#parts) {
      if (navigator.audioSession) navigator.audioSession.type = "ambient"; // beside the player's music
      const audio = new AudioContext();
      const wave = new OscillatorNode(audio, { type: "triangle" });
      const volume = new GainNode(audio, { gain: 0 });
      wave.connect(volume).connect(audio.destination);
      wave.start();
      this.#parts = { audio, wave, loudness: volume.gain };
    }
    this.#resting = false;
    this.#parts.audio.resume();
  }

  /** Even silence takes a processor's time. @param {boolean} resting */
  rest(resting) {
    if (resting !== this.#resting) this.#parts?.audio[resting ? "suspend" : "resume"]();
    this.#resting = resting;
  }

  /** Hold a note from this far into the frame. 0 is silence. @param {number} note */
  sound(note, afterMs = 0) {
    const hertz = this.muted ? 0 : note;
    if (!this.#parts || hertz === this.#hertz) return;
    this.#hertz = hertz;
    const { audio, wave, loudness } = this.#parts;
    const when = audio.currentTime + LEAD_S + afterMs / 1000;
    loudness.cancelScheduledValues(when);
    if (hertz) wave.frequency.setValueAtTime(hertz, when);
    loudness.setTargetAtTime(hertz ? VOLUME : 0, when, FADE_S);
  }
}
