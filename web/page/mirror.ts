import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

import type { Folder } from "./folder.ts";
import type { GameModule } from "./module.ts";

/** All of a host's games may share its storage, and a game's address may change. */
export const storageName = "cheery-chimp";

interface StoredFile {
  path: string;
  /** This is new at each write, and is part of the key, so that the keys tell what has changed. */
  revision: string;
  bytes: Uint8Array;
  written: number;
}

type Key = [path: string, revision: string];
type Schema = { files: { key: Key; value: StoredFile } };
type Files = IDBPObjectStore<Schema, ["files"], "files", "readwrite">;

/** A file as it is in the database, and its inode if the folder has the same. */
type Base = StoredFile & { inode?: number };

/** Says whether a change is to be stored. The size of a file that was deleted is 0. */
export type Choice = (path: string, size: number) => boolean;

const isSave = (path: string) => /^(players\/\d+\/)?save(\.last-good)?\.json$/.test(path);
export const isProgress = (path: string) => isSave(path) || path === "players.json";

/** A removed pack is kept for Undo only while the page is open, so that removing it makes room. */
const isRemovedPack = (path: string) => /^(library|my-packs)\/\.deleted\//.test(path);

/** Keeps the save folder and the browser's database alike, while other tabs change the database. */
export class Mirror {
  readonly #folder: Folder;
  readonly #game: Pick<GameModule, "mergedSaves">;
  readonly #bases = new Map<string, Base>();
  #database?: IDBPDatabase<Schema>;

  constructor(folder: Folder, game: Pick<GameModule, "mergedSaves">) {
    this.#folder = folder;
    this.#game = game;
  }

  /**
   * Takes what other tabs have stored, and then stores this tab's changes to the chosen files. That
   * is one transaction, so no other tab can come between. Returns true if it stored anything.
   */
  async sync(isChosen: Choice): Promise<boolean> {
    this.#database ??= await openDB<Schema>(storageName, 1, {
      upgrade: (database) => database.createObjectStore("files", { keyPath: ["path", "revision"] }),
    });
    try {
      const stored = await this.#transact(this.#database, isChosen);
      stored.forEach((base, path) =>
        base ? this.#bases.set(path, base) : this.#bases.delete(path),
      );
      return stored.size > 0;
    } catch (error) {
      // The browser may have closed the connection, so the next attempt opens another.
      this.#database.close();
      this.#database = undefined;
      throw error;
    }
  }

  async #transact(database: IDBPDatabase<Schema>, isChosen: Choice) {
    const transaction = database.transaction("files", "readwrite", { durability: "strict" });
    const work = async () => {
      try {
        await this.#pull(transaction.store);
        return await this.#push(transaction.store, isChosen);
      } catch (error) {
        // Only a failed request aborts by itself. Anything else would commit half of the changes.
        if (!transaction.error) {
          transaction.abort();
        }
        throw error;
      }
    };
    const [stored] = await Promise.all([work(), transaction.done]);
    return stored;
  }

  async #pull(files: Files): Promise<void> {
    const revisions = new Map(await files.getAllKeys());
    if (revisions.size === 0) {
      // If the browser has cleared its storage, everything is stored again.
      this.#bases.clear();
    }
    const newKeys = [...revisions].filter(([path, rev]) => this.#bases.get(path)?.revision !== rev);
    const newFiles = await Promise.all(newKeys.map((key) => files.get(key)));
    const inodes = this.#folder.inodes();
    for (const [path, base] of this.#bases) {
      if (!revisions.has(path)) {
        this.#bases.delete(path);
        if (inodes.has(path) && inodes.get(path) === base.inode) {
          this.#folder.remove(path);
        }
      }
    }
    for (const theirs of newFiles.filter((file) => file !== undefined)) {
      const base = this.#bases.get(theirs.path);
      const isOursChanged = inodes.has(theirs.path) && inodes.get(theirs.path) !== base?.inode;
      if (isOursChanged) {
        this.#reconcile(theirs, base);
        this.#bases.set(theirs.path, theirs);
      } else {
        const inode = this.#folder.write(theirs.path, theirs.bytes, theirs.written);
        this.#bases.set(theirs.path, { ...theirs, inode });
      }
    }
  }

  /** Both tabs have changed the file. Saves are merged, and any other file is kept twice. */
  #reconcile(theirs: StoredFile, base?: Base): void {
    const { path } = theirs;
    const ours = this.#folder.read(path).bytes;
    const before = base?.bytes ?? new Uint8Array();
    const merged = isSave(path) ? this.#game.mergedSaves(before, ours, theirs.bytes) : "";
    if (merged !== "") {
      this.#folder.write(path, new TextEncoder().encode(merged));
    } else if (indexedDB.cmp(ours, theirs.bytes) !== 0) {
      this.#folder.write(path.replace(/(\.json)?$/, `-${theirs.revision}$1`), theirs.bytes);
    }
  }

  /** Returns the new base of each file that it stored, or nothing for one that it deleted. */
  async #push(files: Files, isChosen: Choice) {
    const inodes = new Map([...this.#folder.inodes()].filter(([path]) => !isRemovedPack(path)));
    const stored = new Map<string, Base | undefined>();
    const requests: Promise<unknown>[] = [];
    for (const path of new Set([...inodes.keys(), ...this.#bases.keys()])) {
      const [base, inode] = [this.#bases.get(path), inodes.get(path)];
      if (inode !== undefined && inode === base?.inode) {
        continue;
      }
      const content = inode === undefined ? undefined : this.#folder.read(path);
      if (!isChosen(path, content?.bytes.length ?? 0)) {
        continue;
      }
      if (base) {
        requests.push(files.delete([path, base.revision]));
        stored.set(path, undefined);
      }
      if (content) {
        const revision = Math.random().toString(36).slice(2);
        const file = { path, revision, ...content };
        requests.push(files.put(file));
        stored.set(path, { ...file, inode });
      }
    }
    await Promise.all(requests);
    return stored;
  }
}
