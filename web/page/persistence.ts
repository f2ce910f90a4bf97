import type { Folder } from "./folder.ts";
import { type Shell, StorageTrouble } from "./module.ts";

/** Some browsers put the question to the player, so it waits until there is something to lose. */
const winsWorthKeeping = 10;

/** The editor also works in place on a folder that was dropped into the library. */
const designersFile = /^(my-levels|my-packs|library\/[^./][^/]*)\//;

/** Asks the browser never to clear the save. If it will not promise, says once what is at stake. */
export class Persistence {
  readonly #shell: Shell;
  readonly #saves: Folder;
  #isPromised?: Promise<boolean>;

  constructor(shell: Shell, saves: Folder) {
    this.#shell = shell;
    this.#saves = saves;
  }

  async askIfDue(): Promise<void> {
    if (this.#shell.wins() >= winsWorthKeeping) {
      await this.#askOrWarn(StorageTrouble.mayClearProgress, "may-be-cleared");
    }
    if ([...this.#saves.inodes().keys()].some((path) => designersFile.test(path))) {
      await this.#askOrWarn(StorageTrouble.mayClearLevels, "levels-may-be-cleared");
    }
  }

  /** The file `record` in the save folder shows that the player has had this warning. */
  async #askOrWarn(warning: number, record: string): Promise<void> {
    this.#isPromised ??= askToPersist().catch(() => false);
    if (!(await this.#isPromised) && !this.#saves.has(record)) {
      this.#saves.add(record, new Uint8Array());
      this.#shell.storageTrouble(warning);
    }
  }
}

/** A page that is not served securely has no storage manager, which this turns into a refusal. */
async function askToPersist(): Promise<boolean> {
  return await navigator.storage.persist();
}
