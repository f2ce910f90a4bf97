/** The music is made in pieces of this many seconds, and this far ahead of the ear. */
const pieceSeconds = 0.1;
const leadSeconds = 0.5;

/** The time constant of a change in the music's volume. */
const fadeSeconds = 0.1;

/** An open device keeps a phone awake, so it is closed after this much silence. */
const idleSeconds = 30;

/** Plays the game's sounds over its music. A browser allows neither before the first press. */
export class Speaker {
  readonly #sampleRate: number;
  #renderMusic?: (count: number) => Int16Array;
  #output?: { context: AudioContext; music: GainNode };
  #musicGain = 0;
  #musicEndsAt = 0;
  #heardAt = 0;
  #timer?: number;

  constructor(sampleRate: number) {
    this.#sampleRate = sampleRate;
  }

  get isOpen(): boolean {
    return this.#timer !== undefined;
  }

  get time(): number {
    return this.#output?.context.currentTime ?? 0;
  }

  connect(renderMusic: (count: number) => Int16Array): void {
    this.#renderMusic = renderMusic;
    const open = () => this.#open();
    for (const press of ["mousedown", "pointerup", "touchend", "keydown"]) {
      addEventListener(press, open, { capture: true });
    }
    addEventListener("focus", () => this.#output && open());
  }

  setMusicGain(gain: number): void {
    this.#musicGain = gain;
  }

  play(samples: Int16Array, gain: number): void {
    if (this.#output?.context.state === "running") {
      const { context } = this.#output;
      const volume = new GainNode(context, { gain });
      volume.connect(context.destination);
      this.#start(samples, volume, 0);
      this.#heardAt = this.time;
    }
  }

  #open(): void {
    if (!this.#output) {
      const context = new AudioContext({ sampleRate: this.#sampleRate });
      this.#output = { context, music: new GainNode(context, { gain: 0 }) };
      this.#output.music.connect(context.destination);
    }
    this.#output.context.resume().catch(() => undefined);
    this.#heardAt = this.time;
    this.#timer ??= window.setInterval(() => this.#advance(), 1000 * pieceSeconds);
  }

  /** As on the desktop, the music plays only while the game has the focus. */
  #advance(): void {
    if (!this.#output || !this.#renderMusic) {
      return;
    }
    const { context, music } = this.#output;
    const gain = document.hasFocus() && !document.hidden ? this.#musicGain : 0;
    music.gain.setTargetAtTime(gain, this.time, fadeSeconds);
    if (gain > 0) {
      this.#heardAt = this.time;
      this.#musicEndsAt = Math.max(this.#musicEndsAt, this.time + pieceSeconds);
      for (; this.#musicEndsAt < this.time + leadSeconds; this.#musicEndsAt += pieceSeconds) {
        this.#start(this.#renderMusic(pieceSeconds * this.#sampleRate), music, this.#musicEndsAt);
      }
    } else if (this.time > this.#heardAt + idleSeconds) {
      context.suspend().catch(() => undefined);
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }

  #start(samples: Int16Array, to: AudioNode, when: number): void {
    const sampleRate = this.#sampleRate;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    const channel = buffer.getChannelData(0);
    samples.forEach((sample, index) => (channel[index] = sample / 2 ** 15));
    const source = new AudioBufferSourceNode(to.context, { buffer });
    source.connect(to);
    // A piece that began between two samples would be resampled, and click where it joins.
    source.start(Math.round(when * sampleRate) / sampleRate);
  }
}
