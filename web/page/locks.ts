const prefix = "cheery-chimp";

/**
 * Tells the game which players and drafts are in use in other tabs. The game needs its answer at
 * once, so this goes by the Web Locks that were held at the last `refresh`.
 */
export class Locks {
  readonly #tab = Math.random().toString(36);
  readonly #held = new Map<number, string>();
  readonly #published = new Map<string, () => void>();
  readonly #onPublished: () => void;
  #elsewhere = new Set<string>();
  #lastHandle = 0;

  /** A page that is not served securely has no Web Locks. */
  readonly #manager = navigator.locks as LockManager | undefined;

  constructor(onPublished: () => void) {
    this.#onPublished = onPublished;
  }

  take(path: string, isShared: boolean): number {
    if (!isShared && (this.#elsewhere.has(path) || [...this.#held.values()].includes(path))) {
      return 0;
    }
    this.#held.set(++this.#lastHandle, path);
    this.#publishSoon();
    return this.#lastHandle;
  }

  release(handle: number): void {
    this.#held.delete(handle);
    this.#publishSoon();
  }

  async refresh(): Promise<void> {
    const state = await this.#manager?.query().catch(() => undefined);
    const locks = (state?.held ?? []).map(({ name }) => name?.split("\n") ?? []);
    const others = locks.filter(([game, tab]) => game === prefix && tab !== this.#tab);
    this.#elsewhere = new Set(others.map(([, , path]) => path ?? ""));
  }

  /** A lock that guards one write is gone by then. The store's transactions do its job. */
  #publishSoon(): void {
    queueMicrotask(() => {
      const held = new Set(this.#held.values());
      for (const [path, letGo] of this.#published) {
        if (!held.delete(path)) {
          this.#published.delete(path);
          letGo();
        }
      }
      held.forEach((path) => this.#publish(path));
    });
  }

  #publish(path: string): void {
    const released = new Promise<void>((letGo) => this.#published.set(path, letGo));
    const hold = () => {
      this.#onPublished();
      return released;
    };
    this.#manager
      ?.request([prefix, this.#tab, path].join("\n"), hold)
      .then(this.#onPublished, () => undefined);
  }
}
