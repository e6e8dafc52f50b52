// Plays the console's samples, a little at a time.

/** How far ahead samples are made, in seconds. An effect over music is this late at most. */
const SOUND_AHEAD = 0.08;
const SAMPLE_RATE = 48_000;

class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** When the samples so far will have been played, in seconds on the clock of `#now`. */
  #end = 0;

  /** A browser allows sound only after a press. Call this in each. */
  unlock() {
    if (!this.#context) {
      this.#context = new AudioContext({ sampleRate: SAMPLE_RATE });
      this.#context.onstatechange = () => (this.#end = 0);
    }
    if (this.#context.state !== "running") void this.#context.resume();
  }

  /** The context, if it can be heard. Otherwise samples pass in silence, at the same pace. */
  #audible() {
    return this.#context?.state === "running" ? this.#context : undefined;
  }

  #now() {
    return this.#audible()?.currentTime ?? performance.now() / 1000;
  }

  /** The seconds of sound that are yet to be played. */
  #ahead() {
    return Math.max(0, this.#end - this.#now());
  }

  /** How many samples it has room for. */
  room() {
    return Math.max(0, Math.round((SOUND_AHEAD - this.#ahead()) * SAMPLE_RATE));
  }

  /** The milliseconds until it should be given more. */
  wantsMoreIn() {
    return Math.min(this.#ahead() - SOUND_AHEAD / 2, SOUND_AHEAD) * 1000;
  }

  /**
   * @param {Bytes} bytes 16-bit samples.
   * @param {number} rate
   */
  play(bytes, rate) {
    const samples = new Int16Array(bytes.buffer);
    const start = Math.max(this.#end, this.#now());
    this.#end = start + samples.length / rate;
    const context = this.#audible();
    if (!context || samples.length === 0) return;
    const buffer = context.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start);
  }
}
