import { element, place, setText } from "./elements.ts";
import { type Outline, type OutlineButton, Phase, type Shell } from "./module.ts";

/** Keeps unseen elements over the canvas, through which a screen reader reads and presses. */
export class Reader {
  readonly #shell: Shell;
  readonly #list = element("buttons", HTMLDivElement);
  #elements = new Map<string, HTMLElement>();
  #buttons: OutlineButton[] = [];
  #focus = "";

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  show(outline: Outline): void {
    document.documentElement.lang = outline.language.replace("_", "-");
    setText(element("texts", HTMLDivElement), outline.texts.join("\n"));
    setText(element("speech", HTMLDivElement), outline.speech);
    setText(element("notice", HTMLDivElement), outline.notice);
    this.#showButtons(outline.buttons);
    // Taking the focus unasked would scroll a page that has the game in a frame.
    const canTakeFocus = document.hasFocus() && !outline.field;
    if (canTakeFocus && outline.focus !== this.#focus) {
      this.#elements.get(outline.focus)?.focus({ preventScroll: true });
    }
    this.#focus = outline.focus;
  }

  /** An element stays for as long as its button does, so that the reader keeps its place. */
  #showButtons(buttons: OutlineButton[]): void {
    const old = this.#elements;
    this.#buttons = buttons;
    this.#elements = new Map(
      buttons.map((one) => [one.name, old.get(one.name) ?? this.#make(one)]),
    );
    for (const [name, gone] of old) {
      if (!this.#elements.has(name)) {
        gone.remove();
      }
    }
    buttons.forEach((button, index) => {
      const shown = this.#elements.get(button.name) as HTMLElement;
      describe(shown, button);
      if (this.#list.children[index] !== shown) {
        this.#list.insertBefore(shown, this.#list.children[index] ?? null);
      }
    });
  }

  #make({ name, slider }: OutlineButton): HTMLElement {
    const made = slider
      ? Object.assign(document.createElement("input"), { type: "range", step: "10" })
      : document.createElement("button");
    made.name = name;
    // Tab is one of the game's keys, and the game says where the focus is.
    made.tabIndex = -1;
    made.addEventListener(slider ? "change" : "click", () => this.#press(name, +made.value / 100));
    return made;
  }

  #press(name: string, fraction: number): void {
    const button = this.#buttons.find((one) => one.name === name);
    if (button) {
      const [left, top, width, height] = button.slider?.track ?? button.box;
      const x = left + width * (button.slider ? fraction : 0.5);
      for (const phase of [Phase.down, Phase.up]) {
        this.#shell.pointer(phase, x, top + height / 2, true, false);
      }
      this.#shell.describe();
    }
  }
}

function describe(shown: HTMLElement, button: OutlineButton): void {
  place(shown, button.box);
  shown.ariaDisabled = String(!button.enabled);
  shown.ariaCurrent = button.selected ? "true" : null;
  if (shown instanceof HTMLInputElement) {
    shown.ariaLabel = button.text;
    shown.valueAsNumber = 100 * (button.slider?.value ?? 0);
  } else {
    setText(shown, `${button.text} ${button.detail}`.trim());
    shown.role = button.on === undefined ? null : "switch";
    shown.ariaChecked = button.on?.toString() ?? null;
  }
}
