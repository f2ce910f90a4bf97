import type { Bytes, FileSystem, TextMask } from "./module.ts";

/** Text is measured at this size, where rounding to whole pixels does not show. */
const measuringSize = 256;

const ownFonts = ["Quicksand-Bold.ttf", "Comfortaa-Bold.ttf"];
const familyOf = (file: string) => `Chimp ${file.replace(/\W.*/, "")}`;

/** Gives the browser those of the game's fonts that the build found. */
export async function loadFonts(fs: FileSystem): Promise<void> {
  const found = ownFonts.filter((file) => fs.readdir("/data").includes(file));
  await Promise.allSettled(
    found.map(async (file) => {
      const bytes = fs.readFile(`/data/${file}`) as Bytes;
      document.fonts.add(await new FontFace(familyOf(file), bytes, { weight: "bold" }).load());
    }),
  );
}

/** Draws single lines of text on a canvas of its own, and reads their coverage back. */
export class Typesetter {
  readonly #canvas = document.createElement("canvas");
  readonly #pen = this.#canvas.getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  #families = "";

  constructor() {
    this.preferFamilies("");
  }

  preferFamilies(families: string): void {
    const names = [...ownFonts.map(familyOf), ...families.split(",").filter(Boolean)];
    this.#families = [...names.map((name) => JSON.stringify(name.trim())), "sans-serif"].join();
    // Where none of the families is installed, the browser picks its Chinese letters by language.
    this.#canvas.lang = families.includes(" JP") ? "ja" : "zh";
  }

  width(text: string): number {
    this.#setSize(measuringSize);
    return this.#pen.measureText(text).width / measuringSize;
  }

  render(text: string, size: number): TextMask {
    this.#setSize(size);
    const ink = this.#pen.measureText(text);
    const baseline = Math.ceil(Math.max(ink.actualBoundingBoxAscent, 0)) + 1;
    const height = baseline + Math.ceil(Math.max(ink.actualBoundingBoxDescent, 0)) + 1;
    const width = Math.ceil(Math.max(ink.width, ink.actualBoundingBoxRight, 1));
    if (width > this.#canvas.width || height > this.#canvas.height) {
      this.#canvas.width = Math.max(width, this.#canvas.width);
      this.#canvas.height = Math.max(height, this.#canvas.height);
      this.#setSize(size);
    }
    this.#pen.clearRect(0, 0, width, height);
    this.#pen.fillText(text, 0, baseline);
    const rgba = this.#pen.getImageData(0, 0, width, height).data;
    const coverage = new Uint8Array(width * height);
    for (let pixel = 0; pixel < coverage.length; ++pixel) {
      coverage[pixel] = rgba[4 * pixel + 3] ?? 0;
    }
    return { width, height, baseline, coverage };
  }

  #setSize(size: number): void {
    this.#pen.font = `bold ${size}px ${this.#families}`;
    // Hinted letters would not keep to the width that was measured.
    this.#pen.textRendering = "geometricPrecision";
  }
}
