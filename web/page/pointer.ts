import { Phase, type Shell } from "./module.ts";

/** Maps the left and right buttons of a `PointerEvent` to their bits in its `buttons`. */
const buttonBits = new Map([
  [0, 1],
  [2, 2],
]);

/** There is one pointer: whichever of the mouse and a finger went down first has it. */
export function listenToPointer(canvas: HTMLCanvasElement, shell: Shell): void {
  let owner: number | undefined;

  const read = (event: PointerEvent) => {
    if (owner !== undefined && owner !== event.pointerId) {
      return;
    }
    // A second mouse button that goes down or up comes as a move.
    const bit = buttonBits.get(event.button);
    const phase = bit === undefined ? Phase.move : event.buttons & bit ? Phase.down : Phase.up;
    if (phase === Phase.down) {
      owner = event.pointerId;
      // A frame must take the focus to get the keys, and to play its music.
      window.focus();
      canvas.setPointerCapture(owner);
    } else if (event.buttons === 0) {
      owner = undefined;
    }
    const isTouch = event.pointerType === "touch";
    shell.pointer(phase, event.clientX, event.clientY, isTouch, event.button === 2);
    if (phase === Phase.up) {
      // A phone shows its keyboard only if a field gets the focus during a tap.
      shell.describe();
    }
  };
  const release = () => {
    owner = undefined;
    shell.focusLost();
  };

  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    canvas.addEventListener(type, read);
  }
  canvas.addEventListener("pointercancel", (event) => {
    if (event.pointerId === owner) {
      release();
    }
  });
  canvas.addEventListener("pointerleave", (event) => {
    if (owner === undefined) {
      shell.pointer(Phase.move, -1, -1, event.pointerType === "touch", false);
    }
  });
  addEventListener("blur", release);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // This stops iOS from zooming, and a press from taking the focus off the text field.
  for (const type of ["touchend", "mousedown"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  listenToWheel(canvas, shell);

  if (matchMedia("(hover: none)").matches) {
    // The game names no keys to a player who is using a finger.
    shell.pointer(Phase.move, -1, -1, true, false);
  }
}

/** One swipe of a trackpad is a long run of events, so only a pause or a reversal scrolls again. */
function listenToWheel(canvas: HTMLCanvasElement, shell: Shell): void {
  const pauseMilliseconds = 150;
  let last = { time: -Infinity, way: 0 };
  const read = (event: WheelEvent) => {
    const way = Math.sign(event.deltaY);
    // With Ctrl the wheel zooms the page.
    if (event.ctrlKey || way === 0) {
      return;
    }
    event.preventDefault();
    if (way !== last.way || event.timeStamp - last.time > pauseMilliseconds) {
      shell.scrolled(way);
    }
    last = { time: event.timeStamp, way };
  };
  canvas.addEventListener("wheel", read, { passive: false });
}
