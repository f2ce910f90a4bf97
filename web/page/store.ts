import { isProgress, type Mirror } from "./mirror.ts";
import { StorageTrouble } from "./module.ts";

/** Says when the mirror is to sync, and what the player is to be told of it. */
export class Store {
  /** These are called after each sync, when a sync has stored something, and when syncs begin to fail. */
  onSynced = () => {};
  onStored = () => {};
  onTrouble: (trouble: number) => void = () => {};

  readonly #mirror: Mirror;
  #running?: Promise<void>;
  #isWanted = false;
  #trouble?: number;

  constructor(mirror: Mirror) {
    this.#mirror = mirror;
  }

  get isBusy(): boolean {
    return this.#running !== undefined;
  }

  /** The reason why the last sync failed, if it did. */
  get trouble(): number | undefined {
    return this.#trouble;
  }

  /** Calls that come during a sync share the next one. This never fails. */
  sync(): Promise<void> {
    this.#isWanted = true;
    return (this.#running ??= this.#syncWhileWanted());
  }

  async #syncWhileWanted(): Promise<void> {
    // The game is in the middle of a write when it first asks, so it is left to finish.
    await Promise.resolve();
    while (this.#isWanted) {
      this.#isWanted = false;
      const trouble = await this.#attempt();
      if (trouble !== undefined && trouble !== this.#trouble) {
        this.onTrouble(trouble);
      }
      this.#trouble = trouble;
    }
    this.#running = undefined;
    this.onSynced();
  }

  async #attempt(): Promise<number | undefined> {
    try {
      if (await this.#mirror.sync().catch(() => this.#mirror.sync())) {
        this.onStored();
      }
      return undefined;
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "QuotaExceededError")) {
        return StorageTrouble.refused;
      }
      // A pack that does not fit must not keep the wins out too.
      await this.#mirror.sync(isProgress).catch(() => false);
      return StorageTrouble.full;
    }
  }
}
