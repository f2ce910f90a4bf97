import { Clipboard } from "./clipboard.ts";
import { element } from "./elements.ts";
import { Field } from "./field.ts";
import type { Folder } from "./folder.ts";
import { listenToGamepads } from "./gamepads.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { Loop } from "./loop.ts";
import type { Bytes, GameModule, Launch, Outline, Page, Shell } from "./module.ts";
import type { PageCopier } from "./own_file.ts";
import { listenToPointer } from "./pointer.ts";
import { Reader } from "./reader.ts";
import { Screen } from "./screen.ts";
import { Speaker } from "./speaker.ts";
import type { Store } from "./store.ts";
import { download, Uploads } from "./transfers.ts";

export interface Services {
  game: GameModule;
  store: Store;
  saves: Folder;
  downloads: Folder;
  copier: PageCopier;
}

/** A link stays in the address until the player has left what it opened, or begun to change it. */
const screensBeyondLinks = ["title", "editor", "pack"];

/** Starts the game, and passes each of its calls to the part of the page that answers it. */
export class App implements Page {
  readonly shell: Shell;
  readonly speaker: Speaker;
  readonly #services: Services;
  readonly #screen = new Screen(element("screen", HTMLCanvasElement));
  readonly #loop: Loop;
  readonly #reader: Reader;
  readonly #field: Field;
  readonly #clipboard: Clipboard;
  readonly #uploads: Uploads;
  #screenName = "title";

  constructor(services: Services, launch: Launch) {
    this.#services = services;
    this.speaker = new Speaker(services.game.sampleRate);
    const shell = (this.shell = new services.game.Shell(this, launch));
    this.#loop = new Loop(shell);
    this.#reader = new Reader(shell);
    this.#field = new Field(shell);
    this.#clipboard = new Clipboard(shell);
    this.#uploads = new Uploads(shell, services.downloads, services.saves);
    this.#screen.connect(shell);
    this.speaker.connect((count) => shell.renderMusic(count));
    listenToPointer(this.#screen.canvas, shell);
    listenToKeyboard(shell);
    listenToGamepads(shell);
  }

  get isStoring(): boolean {
    return this.#services.store.isBusy;
  }

  changed(wantsFullScreen: boolean): void {
    this.#screen.setFullScreen(wantsFullScreen);
    this.#loop.requestFrame();
    this.#loop.requestTurn();
  }

  putPixels(rgba: Bytes, x: number, y: number, width: number): void {
    this.#screen.putPixels(rgba, x, y, width);
  }

  describe(json: string): void {
    const outline = JSON.parse(json) as Outline;
    this.#screen.canvas.style.cursor = outline.isHand ? "pointer" : "";
    this.#clipboard.words = outline.words;
    this.#reader.show(outline);
    this.#field.show(outline.field);
    const isNewScreen = outline.screen !== this.#screenName;
    if (isNewScreen && screensBeyondLinks.includes(outline.screen) && location.hash !== "") {
      history.replaceState(null, "", location.href.replace(/#.*/, ""));
    }
    this.#screenName = outline.screen;
  }

  trace(line: string): void {
    window.chimpTrace = line.trimEnd();
  }

  copyText(text: string): void {
    void this.#clipboard.copy(text);
  }

  askClipboard(): void {
    void this.#clipboard.paste();
  }

  askFile(): void {
    this.#uploads.ask();
  }

  savePage(fileName: string, packFile: Bytes): void {
    download(fileName, this.#services.copier.withPack(packFile));
  }
}
