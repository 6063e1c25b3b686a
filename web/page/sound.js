// Plays the game's one stream. A browser allows that only after a click, a tap or a key.

const RATE = 48000;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  #silenced = false;

  constructor() {
    for (const gesture of ["mousedown", "touchend", "keydown"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.#context?.suspend() : this.#context?.resume());
    });
  }

  #wake() {
    if (!this.#silenced) {
      if (navigator.audioSession) {
        navigator.audioSession.type = "playback"; // or an iPhone in silent mode plays nothing
      }
      this.#context ??= new AudioContext({ sampleRate: RATE });
      void this.#context.resume();
    }
  }

  stop() {
    this.#silenced = true;
    void this.#context?.close();
    this.#context = undefined;
  }

  runs() {
    return this.#context?.state === "running";
  }

  /** The frame that the browser will take next. */
  frame() {
    return Math.round((this.#context?.currentTime ?? 0) * RATE);
  }

  /** Frames from its taking one to that being heard. */
  latency() {
    return ((this.#context?.baseLatency ?? 0) + (this.#context?.outputLatency ?? 0)) * RATE;
  }

  /**
   * @param {Float32Array} pairs left and right in turn
   * @param {number} frame when the first is to be played
   */
  play(pairs, frame) {
    const context = /** @type {AudioContext} */ (this.#context);
    const buffer = context.createBuffer(2, pairs.length / 2, RATE);
    for (const side of [0, 1]) {
      const samples = buffer.getChannelData(side);
      for (let i = 0; i < samples.length; i++) {
        samples[i] = pairs[2 * i + side];
      }
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(frame / RATE);
  }
}
