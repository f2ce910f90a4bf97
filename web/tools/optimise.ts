import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";

/**
 * Asyncify makes a function larger and slower so that it can be paused (see src/jobs/fiber.cpp), and
 * by itself it would do so to nearly all. But a function can be under a pause only if it passes on
 * the flag that cancels the work. So it is in one of the modules that search, or has the flag, a
 * `Budget` or a search's types in its signature. The save's writer also pauses, to wait.
 */
const mayBePaused =
  /chimp_fiber|chimp::(jobs|solve|sort|deal)::|atomic<bool>|Autosave|_func(tion)?<(void|bool) \(\)>/;

function wasmOpt(...options: string[]): string {
  const binaryen = execFileSync("em-config", ["BINARYEN_ROOT"], { encoding: "utf8" }).trim();
  return execFileSync(`${binaryen}/bin/wasm-opt`, ["--quiet", ...options], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

/** Binaryen writes a sign such as a bracket as a backslash and two hexadecimal digits. */
function unescaped(name: string): string {
  return name.replace(/\\([\da-f]{2})/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

function functionNames(wasm: string): string[] {
  const lines = wasmOpt(wasm, "--nm").trim().split("\n");
  return lines.map((line) => unescaped(line.trim().replace(/ : \d+$/, "")));
}

function optimise(linked: string, output: string, checksPauses: boolean): void {
  // Asyncify would take the star of a pointer for a wildcard, so the functions go by their numbers.
  const [numbered, list] = [`${linked}.numbered`, `${linked}.list`];
  wasmOpt(linked, "--strip-debug", "--output", numbered);
  const names = functionNames(linked);
  const neverPaused = functionNames(numbered).filter((_, at) => !mayBePaused.test(names[at] ?? ""));
  writeFileSync(list, neverPaused.join("\n"));
  wasmOpt(
    ...[numbered, "--output", output, "--asyncify"],
    "--pass-arg=asyncify-imports@env.chimp_fiber_pause,env.invoke_*",
    `--pass-arg=asyncify-removelist@@${list}`,
    ...(checksPauses ? ["--pass-arg=asyncify-asserts"] : []),
    "-O2",
  );
}

/** Returns the path of a program that Emscripten has linked, made pausable and then optimised. */
export function optimised(linked: string): string {
  // This is slower and larger, but stops the game if `mayBePaused` has left out a function.
  const checksPauses = process.env.CHIMP_CHECK_PAUSES === "1";
  const output = linked.replace(/wasm$/, checksPauses ? "checked.wasm" : "optimised.wasm");
  const changed = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed(output) < Math.max(changed(linked), changed(import.meta.filename))) {
    optimise(linked, output, checksPauses);
  }
  return output;
}
