import { PadModel, type Shell } from "./module.ts";

/** The standard mapping's number for each `ui::PadButton`, in order. */
const buttonNumbers = [14, 15, 12, 13, 0, 1, 2, 3, 8, 9, 4, 5];

/** Each pattern has the maker's USB id, and words that browsers without ids give. */
const models: [RegExp, number][] = [
  [/054c.*0268|playstation\W*(R\W*)?3/i, PadModel.ps3],
  [/054c.*(0ce6|0df2)|dualsense/i, PadModel.ps5],
  [/054c|dualshock/i, PadModel.ps4],
  [/057e|pro controller|joy-con/i, PadModel.nintendo],
];

function modelOf(pad: Gamepad): number {
  return models.find(([pattern]) => pattern.test(pad.id))?.[1] ?? PadModel.xbox;
}

/** Polls at every frame while any gamepad is plugged in, and treats them all as one. */
export function listenToGamepads(shell: Shell): void {
  const wasDown = buttonNumbers.map(() => false);
  let model: number = PadModel.xbox;
  let isPolling = false;

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    buttonNumbers.forEach((number, button) => {
      const pressed = pads.find((pad) => pad.buttons[number]?.pressed);
      model = pressed ? modelOf(pressed) : model;
      if (wasDown[button] !== (pressed !== undefined)) {
        wasDown[button] = pressed !== undefined;
        shell.setPadButton(button, pressed !== undefined, model);
      }
    });
    const tilt = (axis: number) => pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0);
    shell.movePadStick(tilt(0), tilt(1), model);
    isPolling = pads.length > 0;
    if (isPolling) {
      requestAnimationFrame(poll);
    }
  };
  addEventListener("gamepadconnected", () => {
    if (!isPolling) {
      poll();
    }
  });
}
