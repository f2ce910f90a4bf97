import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

import { nativePrograms, top } from "../tools/paths.ts";

/** Runs the desktop's `chimp`, which the browser is checked against. */
export function chimp(...words: string[]): string {
  return execFileSync(`${nativePrograms}/chimp`, words, { encoding: "utf8", cwd: top }).trim();
}

export function answerTo(code: string): string[] {
  return (JSON.parse(chimp("solve", "--json", code)) as { moves: string[] }).moves;
}

/** Returns the share code of each level of the campaign, in the order of their files' names. */
export function campaignCodes(): string[] {
  const files = readdirSync(`${top}/levels`).filter((name) => name !== "pack.json");
  return files.sort().map((name) => chimp("share", `levels/${name}`));
}
