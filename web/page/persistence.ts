import type { Folder } from "./folder.ts";
import { type Shell, StorageTrouble } from "./module.ts";

/** Some browsers put the question to the player, so it waits until there is something to lose. */
const winsWorthKeeping = 10;

/** This file in the save folder records that the player has been told. */
const warned = "may-be-cleared";

/** Asks the browser never to clear the save. If it will not promise, says so once. */
export class Persistence {
  readonly #shell: Shell;
  readonly #saves: Folder;
  #hasAsked = false;

  constructor(shell: Shell, saves: Folder) {
    this.#shell = shell;
    this.#saves = saves;
  }

  async askIfDue(): Promise<void> {
    if (this.#hasAsked || this.#shell.wins() < winsWorthKeeping) {
      return;
    }
    this.#hasAsked = true;
    const storage = navigator.storage as StorageManager | undefined;
    if (!(await storage?.persist().catch(() => false)) && !this.#saves.has(warned)) {
      this.#saves.add(warned, new Uint8Array());
      this.#shell.storageTrouble(StorageTrouble.mayBeCleared);
    }
  }
}
