import type { Bytes, Shell } from "./module.ts";

/** The canvas that fills the window, with one pixel for each of the screen's own. */
export class Screen {
  readonly canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  #wantsFullScreen = false;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    this.#pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  }

  connect(shell: Shell): void {
    const fit = () => this.#fit(shell);
    const followRatio = () => {
      fit();
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", followRatio, { once: true });
    };
    followRatio();
    addEventListener("resize", fit);
    this.canvas.addEventListener("contextrestored", fit);
    for (const event of ["fullscreenchange", "fullscreenerror"]) {
      document.addEventListener(event, () => {
        this.#wantsFullScreen = Boolean(document.fullscreenElement);
        shell.setFullScreen(this.#wantsFullScreen);
      });
    }
  }

  putPixels(rgba: Bytes, x: number, y: number, width: number): void {
    const clamped = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    this.#pen.putImageData(new ImageData(clamped, width), x, y);
  }

  setFullScreen(isWanted: boolean): void {
    if (isWanted !== this.#wantsFullScreen && document.fullscreenEnabled) {
      this.#wantsFullScreen = isWanted;
      // A refusal also comes as an event, which puts the setting back.
      const change = isWanted ? document.body.requestFullscreen() : document.exitFullscreen();
      change.catch(() => undefined);
    }
  }

  #fit(shell: Shell): void {
    // A frame that is not shown yet has no size.
    const width = Math.max(document.documentElement.clientWidth, 1);
    const height = Math.max(document.documentElement.clientHeight, 1);
    const { canvas } = this;
    canvas.width = Math.ceil(width * devicePixelRatio);
    canvas.height = Math.ceil(height * devicePixelRatio);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    shell.resize(width, height, canvas.width, canvas.height);
  }
}
