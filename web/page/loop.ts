import { element } from "./elements.ts";
import type { Shell } from "./module.ts";

/** Draws frames and runs background work, each only when the game wants it. */
export class Loop {
  readonly #shell: Shell;
  /** A message comes round at once, where a timer would wait four milliseconds. */
  readonly #turns = new MessageChannel();
  #isFramePending = false;
  #isTurnPending = false;
  #frameTimer?: number;
  #turnTimer?: number;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#turns.port1.onmessage = () => this.#runJobs();
  }

  requestFrame(): void {
    if (!this.#isFramePending) {
      this.#isFramePending = true;
      requestAnimationFrame(() => this.#draw());
    }
  }

  requestTurn(): void {
    if (!this.#isTurnPending) {
      this.#isTurnPending = true;
      this.#turns.port2.postMessage(null);
    }
  }

  #draw(): void {
    const seconds = orStop(() => this.#shell.draw());
    this.#isFramePending = false;
    clearTimeout(this.#frameTimer);
    this.#frameTimer = after(seconds, () => this.requestFrame());
  }

  #runJobs(): void {
    const seconds = orStop(() => this.#shell.runJobs());
    this.#isTurnPending = false;
    clearTimeout(this.#turnTimer);
    this.#turnTimer = after(seconds, () => this.requestTurn());
  }
}

/** After a fault there are no more frames or turns, so the player must not be left to play on. */
function orStop(step: () => number): number {
  try {
    return step();
  } catch (error) {
    element("stopped", HTMLParagraphElement).hidden = false;
    throw error;
  }
}

function after(seconds: number, act: () => void): number | undefined {
  if (seconds <= 0) {
    act();
    return undefined;
  }
  return seconds === Infinity ? undefined : window.setTimeout(act, Math.ceil(1000 * seconds));
}
