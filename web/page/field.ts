import { element, place } from "./elements.ts";
import type { Outline, Shell } from "./module.ts";

/** A real text field over the game's own, which brings the on-screen keyboard and input methods. */
export class Field {
  readonly #input = element("field", HTMLInputElement);
  #isComposing = false;
  #field: Outline["field"];

  constructor(shell: Shell) {
    const input = this.#input;
    const send = () => {
      shell.replaceFieldText(input.value);
      shell.describe();
      // A key beyond the field's limit changes nothing in the game, which then describes nothing.
      this.show(this.#field);
    };
    input.addEventListener("input", send);
    input.addEventListener("compositionstart", () => (this.#isComposing = true));
    input.addEventListener("compositionend", () => {
      this.#isComposing = false;
      send();
    });
  }

  show(field: Outline["field"]): void {
    const input = this.#input;
    this.#field = field;
    const isNew = input.hidden || input.ariaLabel !== field?.caption;
    input.hidden = !field;
    if (!field) {
      input.blur();
      return;
    }
    place(input, field.box);
    // Below 16 pixels iOS would zoom in on the field.
    input.style.fontSize = `${Math.max(16, 0.32 * field.box[3])}px`;
    input.ariaLabel = field.caption;
    // The game may have cut the text to its limit.
    if (input.value !== field.text && (isNew || !this.#isComposing)) {
      input.value = field.text;
    }
    if (isNew) {
      input.focus({ preventScroll: true });
      input.setSelectionRange(field.isSelected ? 0 : field.text.length, field.text.length);
    }
  }
}
