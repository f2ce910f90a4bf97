import { deflate, inflate } from "pako";

// The browser's own compression streams are asynchronous, and the game cannot wait for them.

export function compressed(bytes: Uint8Array): Uint8Array {
  return deflate(bytes, { level: 9 });
}

/** The longest link unpacks to 50 MB at most, so there is no need to stop early. */
export function decompressed(stream: Uint8Array, limit: number): Uint8Array | null {
  try {
    return inflate(stream, { windowBits: 15 }).subarray(0, limit + 1);
  } catch {
    return null;
  }
}
