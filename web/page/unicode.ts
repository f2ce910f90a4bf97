import { LineBreaker } from "linebreak";

const encoder = new TextEncoder();

/** These are in the order of `unicode::Category`, which begins with "other". */
const categories = [/[\p{L}\p{Nd}]/u, /\p{M}/u, /\p{Cc}/u, /[\p{Z}\p{Cf}]/u, /[\p{Pi}\p{Pf}]/u];

export function category(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return categories.findIndex((pattern) => pattern.test(character)) + 1;
}

export function composed(text: string): string {
  return text.normalize();
}

/** Each letter goes by itself, or a sigma at the end of a word would differ from any other. */
export function folded(text: string): string {
  const letters = Array.from(text.normalize(), (letter) => letter.toUpperCase().toLowerCase());
  return letters.join("").normalize();
}

const segmenter = new Intl.Segmenter();

export function graphemeSizes(text: string): number[] {
  return Array.from(segmenter.segment(text), ({ segment }) => encoder.encode(segment).length);
}

/** A line may end after each piece. */
export function linePieceSizes(text: string): number[] {
  return Array.from(new LineBreaker(text), ({ substring }) => encoder.encode(substring).length);
}
