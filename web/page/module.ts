// What the page and the compiled game offer each other. src/web has the other side.

export const Phase = { down: 0, move: 1, up: 2 } as const;
export const StorageTrouble = {
  refused: 0,
  full: 1,
  mayClearProgress: 2,
  mayClearLevels: 3,
} as const;
export const PadModel = { xbox: 0, ps3: 1, ps4: 2, ps5: 3, nintendo: 4 } as const;

export type Bytes = Uint8Array<ArrayBuffer>;

export interface KeyPress {
  key: string;
  command: boolean;
  shift: boolean;
  repeat: boolean;
  keypad: boolean;
}

export interface Shell {
  pointer(phase: number, x: number, y: number, touch: boolean, secondary: boolean): void;
  key(press: KeyPress): void;
  pasted(text: string): void;
  copyFailed(): void;
  dropped(pathOrLink: string): void;
  picked(path: string): void;
  replaceFieldText(text: string): void;
  scrolled(notches: number): void;
  focusLost(): void;
  storageTrouble(trouble: number): void;
  resize(width: number, height: number, pixelsAcross: number, pixelsDown: number): void;
  setHidden(isHidden: boolean): void;
  setFullScreen(isFullScreen: boolean): void;
  setPadButton(button: number, isDown: boolean, model: number): void;
  /** Call this at every poll, as it also repeats a button that is held. */
  movePadStick(x: number, y: number, model: number): void;
  wake(): void;
  /** This and `draw` return the seconds until they should be called again. */
  runJobs(): number;
  draw(): number;
  describe(): void;
  renderMusic(count: number): Int16Array;
  wins(): number;
}

export interface Launch {
  saveFolder: string;
  downloads: string;
  open: string;
  address: string;
  languages: readonly string[];
  hasFullScreen: boolean;
  trace: boolean;
}

/** Every typed array that the game passes is a view of its memory, and must not be kept. */
export interface Page {
  readonly speaker: {
    readonly isOpen: boolean;
    readonly time: number;
    setMusicGain(gain: number): void;
    play(samples: Int16Array, gain: number): void;
  };
  readonly isStoring: boolean;
  /** The game calls this whenever it may have something new to show, or work to do. */
  changed(wantsFullScreen: boolean): void;
  putPixels(rgba: Bytes, x: number, y: number, width: number): void;
  /** The text is an `Outline` in JSON. */
  describe(outline: string): void;
  trace(line: string): void;
  copyText(text: string): void;
  askClipboard(): void;
  askFile(): void;
  savePage(fileName: string, packFile: Bytes): void;
}

/** The left, top, width and height, in CSS pixels. */
export type Box = [number, number, number, number];

export interface OutlineButton {
  name: string;
  box: Box;
  text: string;
  detail: string;
  enabled: boolean;
  selected: boolean;
  on?: boolean;
  slider?: { value: number; track: Box };
}

export interface Outline {
  screen: string;
  language: string;
  buttons: OutlineButton[];
  texts: string[];
  speech: string;
  notice: string;
  focus: string;
  isHand: boolean;
  words: { copy: string; paste: string; done: string };
  field?: { box: Box; caption: string; text: string; isSelected: boolean };
}

export interface TextMask {
  width: number;
  height: number;
  baseline: number;
  coverage: Uint8Array;
}

/** This does the work of the desktop's compiled libraries. Sizes count bytes of UTF-8. */
export interface Library {
  composed(text: string): string;
  folded(text: string): string;
  category(codePoint: number): number;
  graphemeSizes(text: string): number[];
  linePieceSizes(text: string): number[];
  compressed(bytes: Uint8Array): Uint8Array;
  decompressed(stream: Uint8Array, limit: number): Uint8Array | null;
  typesetter: {
    preferFamilies(families: string): void;
    width(text: string): number;
    render(text: string, size: number): TextMask;
  };
  locks: {
    /** Returns 0 if the lock is not to be had. */
    take(path: string, isShared: boolean): number;
    release(handle: number): void;
  };
}

export type FileSystem = typeof FS & { mkdirTree(path: string): void };

export interface GameModule {
  FS: FileSystem;
  Shell: new (page: Page, launch: Launch) => Shell;
  mergedSaves(before: Uint8Array, ours: Uint8Array, theirs: Uint8Array): string;
  icon(size: number): Uint8Array;
  sampleRate: number;
}

export type MakeModule = (options: {
  library?: Library;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): void;
}) => Promise<GameModule>;

export function instantiate(
  make: MakeModule,
  wasm: WebAssembly.Module,
  library?: Library,
): Promise<GameModule> {
  return new Promise((resolve, reject) => {
    make({
      library,
      instantiateWasm: (imports, receive) => {
        WebAssembly.instantiate(wasm, imports).then(receive, reject);
      },
    }).then(resolve, reject);
  });
}
