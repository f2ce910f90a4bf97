import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { optimised } from "./optimise.ts";
import { buildFolder, nativePrograms } from "./paths.ts";

// These run bench/core, and return what it prints.

export function runNatively(...words: string[]): string {
  return execFileSync(`${nativePrograms}/chimp-core`, words, { encoding: "utf8" }).trim();
}

/** It is compiled and optimised as the game is, and runs in Node.js, which has Chromium's engine. */
export async function runAsWasm(...words: string[]): Promise<string> {
  const wasmBinary = readFileSync(optimised(`${buildFolder}/bin/chimp-core.wasm`));
  const glue = pathToFileURL(`${buildFolder}/bin/chimp-core.mjs`).href;
  const { default: run } = (await import(glue)) as { default: (options: object) => Promise<void> };
  const lines: string[] = [];
  await run({ wasmBinary, arguments: words, print: (line: string) => lines.push(line) });
  return lines.join("\n").trim();
}
