import type { KeyPress, Shell } from "./module.ts";

const renamed = new Map([
  ["ArrowLeft", "Left"],
  ["ArrowRight", "Right"],
  ["ArrowUp", "Up"],
  ["ArrowDown", "Down"],
  ["Enter", "Return"],
  [" ", "Space"],
]);

const namedAlike = /^(Escape|Tab|Backspace|Delete|Insert|Home|End|PageUp|PageDown|F\d+)$/;

/** The browser keeps these: they lead out of the page, fill the screen and open its tools. */
const browserKeys = ["F6", "F11", "F12"];

/** Paste is missing because it comes as an event of its own, which needs no permission. */
const gameShortcuts = ["C", "F", "S", "Y", "Z"];

/** A text field uses every other key itself. */
const keysThatLeaveFields = ["Return", "Escape", "Tab", "Up", "Down"];

/** A Latin letter's key is named by its label. Digits and other letters go by their place. */
function keyName({ key, code }: KeyboardEvent): string | undefined {
  const place = /^(?:Digit|Key)(.)$/.exec(code)?.[1];
  if (place && (/\d/.test(place) || /^[^\p{Script=Latin}\P{L}]$/u.test(key))) {
    return place;
  }
  if (Array.from(key).length === 1 && key !== " ") {
    return /[a-z]/.test(key) ? key.toUpperCase() : key;
  }
  return renamed.get(key) ?? namedAlike.exec(key)?.[0];
}

function keyPress(event: KeyboardEvent): KeyPress | undefined {
  const name = keyName(event);
  const command = event.ctrlKey || event.metaKey;
  if (!name || browserKeys.includes(name)) {
    return undefined;
  }
  if (command && !(event.shiftKey ? name === "Z" : gameShortcuts.includes(name))) {
    return undefined;
  }
  if (event.altKey && name !== "Return") {
    return undefined;
  }
  return {
    key: event.altKey ? "Alt+Return" : name,
    command,
    shift: event.shiftKey,
    repeat: event.repeat,
    keypad: event.location === KeyboardEvent.DOM_KEY_LOCATION_NUMPAD && /^\d$/.test(name),
  };
}

/** Safari sends the Return that ends a composition after its end, and marks it only by this code. */
function isForInputMethod(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  return event.isComposing || event.keyCode === 229;
}

export function listenToKeyboard(shell: Shell): void {
  addEventListener("keydown", (event) => {
    const press = keyPress(event);
    if (!press || isForInputMethod(event) || document.querySelector("dialog[open]")) {
      return;
    }
    if (document.activeElement?.id === "field" && !keysThatLeaveFields.includes(press.key)) {
      return;
    }
    event.preventDefault();
    shell.key(press);
    // The next key may be meant for a field that this one has opened.
    shell.describe();
  });
}
