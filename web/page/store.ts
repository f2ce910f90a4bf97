import { type Choice, isProgress, type Mirror } from "./mirror.ts";
import { StorageTrouble } from "./module.ts";

/** A tab that the system has frozen in mid-write can keep the database from answering. */
const longestStartMilliseconds = 10_000;

/** When storage is full, a large pack must not keep out the wins, or a level that is drawn. */
const choicesWhenFull: Choice[] = [isProgress, (_, size) => size < 2 ** 16];

/** Says when the mirror is to sync, and what the player is to be told of it. */
export class Store {
  onSynced = () => {};
  /** This is called when a sync has stored something. */
  onStored = () => {};
  /** This is called when syncs begin to fail. */
  onTrouble: (trouble: number) => void = () => {};

  readonly #mirror: Mirror;
  #running?: Promise<void>;
  #isWanted = false;
  #isOff = false;
  #trouble?: number;

  constructor(mirror: Mirror) {
    this.#mirror = mirror;
  }

  get isBusy(): boolean {
    return this.#running !== undefined && !this.#isOff;
  }

  /** The reason why the last sync failed, if it did. */
  get trouble(): number | undefined {
    return this.#isOff ? StorageTrouble.refused : this.#trouble;
  }

  /**
   * Reads what is stored. If it cannot, nothing is stored during this visit either, as a game that
   * has started with no players must not replace the real ones.
   */
  async open(): Promise<void> {
    await Promise.race([
      this.sync(),
      new Promise((resolve) => setTimeout(resolve, longestStartMilliseconds)),
    ]);
    this.#isOff = this.isBusy || this.#trouble === StorageTrouble.refused;
  }

  /** Calls that come during a sync share the next one. This never fails. */
  async sync(): Promise<void> {
    if (!this.#isOff) {
      this.#isWanted = true;
      await (this.#running ??= this.#syncWhileWanted());
    }
  }

  async #syncWhileWanted(): Promise<void> {
    // The game is in the middle of a write when it first asks, so it is left to finish.
    await Promise.resolve();
    while (this.#isWanted) {
      this.#isWanted = false;
      const trouble = await this.#attempt();
      if (trouble !== undefined && trouble !== this.trouble) {
        this.onTrouble(trouble);
      }
      this.#trouble = trouble;
    }
    this.#running = undefined;
    this.onSynced();
  }

  async #attempt(): Promise<number | undefined> {
    const syncAll = () => this.#mirror.sync(() => !this.#isOff);
    try {
      // A connection that the browser has closed fails once.
      if (await syncAll().catch(syncAll)) {
        this.onStored();
      }
      return undefined;
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "QuotaExceededError")) {
        return StorageTrouble.refused;
      }
      for (const isChosen of choicesWhenFull) {
        await this.#mirror.sync(isChosen).catch(() => false);
      }
      return StorageTrouble.full;
    }
  }
}
