import { element } from "./elements.ts";
import type { Bytes } from "./module.ts";

// The page's file carries the compiled game and perhaps a pack, each as base64 in an element. So no
// text of a pack is ever read as HTML.

function bytesIn(id: string): Bytes {
  const letters = atob(element(id, HTMLScriptElement).text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; ++index) {
    bytes[index] = letters.charCodeAt(index);
  }
  return bytes;
}

export function compileGame(): Promise<WebAssembly.Module> {
  const wasm = new Blob([bytesIn("game")]).stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(wasm, { headers }));
}

export function carriedPack(): Bytes | undefined {
  const bytes = bytesIn("pack");
  return bytes.length > 0 ? bytes : undefined;
}

/** Make one of these before anything changes the document. */
export class PageCopier {
  readonly #original = document.documentElement.cloneNode(true) as HTMLElement;

  /** Returns the text of a page that needs no other file, and opens this pack. */
  withPack(packFile: Bytes): string {
    const page = this.#original.cloneNode(true) as HTMLElement;
    page.querySelectorAll("[data-hosted]").forEach((hosted) => hosted.remove());
    const letters = Array.from(packFile, (byte) => String.fromCharCode(byte)).join("");
    page.querySelector("#pack")?.replaceChildren(btoa(letters));
    return `<!doctype html>\n${page.outerHTML}\n`;
  }
}
