import { element } from "./elements.ts";
import type { Folder } from "./folder.ts";
import type { Bytes, Shell } from "./module.ts";

/** No file that the game reads is this large, and its readers refuse the start of one that is. */
const largestFile = 2 ** 27;

/** Hands the player each file that the game writes in the folder, as none of them is stored. */
export function downloadFrom(folder: Folder): void {
  folder.watch((path) => {
    if (folder.has(path)) {
      download(path, folder.read(path).bytes);
    }
  });
}

export function download(name: string, content: Bytes | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Safari reads the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Brings the player's files into the game's file system, from the picker or from a drop. */
export class Uploads {
  readonly #downloads: Folder;
  readonly #saves: Folder;
  readonly #picker = element("picker", HTMLInputElement);

  constructor(shell: Shell, downloads: Folder, saves: Folder) {
    this.#downloads = downloads;
    this.#saves = saves;
    this.#picker.addEventListener("change", () => {
      const file = this.#picker.files?.[0];
      if (file) {
        void this.#takeFile(file).then((path) => shell.picked(path));
      }
      this.#picker.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer) {
        void this.#takeDrop(shell, event.dataTransfer);
      }
    });
  }

  ask(): void {
    this.#picker.click();
  }

  async #takeDrop(shell: Shell, data: DataTransfer): Promise<void> {
    const entry = Array.from(data.items, (item) => item.webkitGetAsEntry()).find(Boolean);
    const file = data.files[0];
    if (entry?.isDirectory) {
      shell.dropped(await this.#takeFolder(entry as FileSystemDirectoryEntry));
    } else if (file) {
      shell.dropped(await this.#takeFile(file));
    } else {
      shell.pasted(data.getData("text/plain"));
    }
  }

  /** If the file cannot be read it is not there, which the game then says. */
  async #takeFile(file: File): Promise<string> {
    const bytes = await bytesOf(file).catch(() => undefined);
    if (bytes) {
      this.#downloads.write(file.name, bytes);
    } else if (this.#downloads.has(file.name)) {
      this.#downloads.remove(file.name);
    }
    return `${this.#downloads.path}/${file.name}`;
  }

  /** A page cannot go back to a folder later, so its levels are copied into the library. */
  async #takeFolder(folder: FileSystemDirectoryEntry): Promise<string> {
    let path = `library/${folder.name}`;
    for (let number = 2; this.#saves.has(path); ++number) {
      path = `library/${folder.name}-${number}`;
    }
    const entries = (await entriesOf(folder)).filter((one) => /\.json$/i.test(one.name));
    for (const entry of entries.filter((one) => one.isFile) as FileSystemFileEntry[]) {
      const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
      this.#saves.add(`${path}/${entry.name}`, await bytesOf(file));
    }
    return `${this.#saves.path}/${path}`;
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, largestFile).arrayBuffer());
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (batch.length === 0) {
      return entries;
    }
    entries.push(...batch);
  }
}
