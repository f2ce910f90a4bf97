import type { Bytes, FileSystem } from "./module.ts";

/** A folder of the game's file system, which is in memory. Paths are relative to it. */
export class Folder {
  readonly path: string;
  readonly #fs: FileSystem;
  #isOwnChange = false;
  #onChange: (path: string) => void = () => {};

  constructor(fs: FileSystem, path: string) {
    this.#fs = fs;
    this.path = path;
    fs.mkdirTree(path);
  }

  /** The game changes a file only by a rename or a removal, so these are all that is watched. */
  watch(onChange: (path: string) => void): void {
    this.#onChange = onChange;
    const fs = this.#fs;
    const [rename, unlink] = [fs.rename, fs.unlink];
    const report = (path: string) => {
      if (!this.#isOwnChange && path.startsWith(`${this.path}/`)) {
        onChange(path.slice(this.path.length + 1));
      }
    };
    fs.rename = (from, to) => {
      rename(from, to);
      report(to);
    };
    fs.unlink = (path) => {
      unlink(path);
      report(path);
    };
  }

  /** Returns each file's inode, which is new after each write by the game. */
  inodes(within = "", found = new Map<string, number>()): Map<string, number> {
    const names = this.#fs.readdir(`${this.path}/${within}`);
    for (const name of names.filter((one) => one !== "." && one !== "..")) {
      const { mode, ino } = this.#fs.stat(`${this.path}/${within}${name}`);
      if (this.#fs.isDir(mode)) {
        this.inodes(`${within}${name}/`, found);
      } else {
        found.set(within + name, ino);
      }
    }
    return found;
  }

  has(path: string): boolean {
    return this.#fs.analyzePath(`${this.path}/${path}`).exists;
  }

  read(path: string): { bytes: Bytes; written: number } {
    const file = `${this.path}/${path}`;
    return { bytes: this.#fs.readFile(file) as Bytes, written: +this.#fs.stat(file).mtime };
  }

  /** Writes a file as the game would, so that the watcher hears of it. */
  add(path: string, bytes: Uint8Array): void {
    this.write(path, bytes);
    this.#onChange(path);
  }

  /** Writes a file without telling the watcher, and returns its inode. */
  write(path: string, bytes: Uint8Array, written = Date.now()): number {
    const file = `${this.path}/${path}`;
    this.#fs.mkdirTree(parentOf(file));
    this.#fs.writeFile(file, bytes);
    this.#fs.utime(file, written, written);
    return this.#fs.stat(file).ino;
  }

  /** This also removes the folders that it leaves empty, as each would be listed as a pack. */
  remove(path: string): void {
    this.#isOwnChange = true;
    this.#fs.unlink(`${this.path}/${path}`);
    this.#isOwnChange = false;
    let folder = parentOf(`${this.path}/${path}`);
    for (
      ;
      folder !== this.path && this.#fs.readdir(folder).length === 2;
      folder = parentOf(folder)
    ) {
      this.#fs.rmdir(folder);
    }
  }
}

function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/"));
}
