import { element } from "./elements.ts";
import type { Outline, Shell } from "./module.ts";

/** Copies and pastes. Where the browser refuses, as in many frames, a dialog does it by hand. */
export class Clipboard {
  words: Outline["words"] = { copy: "", paste: "", done: "" };
  readonly #shell: Shell;
  readonly #dialog = element("clipboard", HTMLDialogElement);
  readonly #text = element("clipboard-text", HTMLTextAreaElement);

  constructor(shell: Shell) {
    this.#shell = shell;
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain");
      if (text && !this.#dialog.open && document.activeElement?.id !== "field") {
        event.preventDefault();
        shell.pasted(text);
      }
    });
    this.#dialog.addEventListener("close", () => {
      if (!this.#text.readOnly && this.#text.value !== "") {
        shell.pasted(this.#text.value);
      }
    });
    element("clipboard-done", HTMLButtonElement).onclick = () => this.#dialog.close();
  }

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      this.#shell.copyFailed();
      this.#showDialog(this.words.copy, text);
    }
  }

  async paste(): Promise<void> {
    const text = await readText().catch(() => undefined);
    if (text === undefined) {
      this.#showDialog(this.words.paste, "");
    } else {
      this.#shell.pasted(text);
    }
  }

  #showDialog(caption: string, text: string): void {
    element("clipboard-caption", HTMLLabelElement).textContent = caption;
    element("clipboard-done", HTMLButtonElement).textContent = this.words.done;
    this.#text.value = text;
    this.#text.readOnly = text !== "";
    this.#dialog.showModal();
    this.#text.select();
  }
}

/** A page that is not served securely has no clipboard, which this turns into a refusal. */
async function readText(): Promise<string> {
  return await navigator.clipboard.readText();
}
