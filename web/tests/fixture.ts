import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { after, type TestContext } from "node:test";
import { deflateSync } from "node:zlib";

import { siteFolder } from "../tools/paths.ts";
import { serve } from "../tools/server.ts";
import { browserName, eventually, startBrowser } from "./browser.ts";
import { Player } from "./player.ts";

export const browser = await startBrowser();
export const { driver } = browser;
after(() => browser.quit());

/** These are options for the tests that some browsers' drivers cannot carry out. */
export const inChromium = { skip: browserName !== "chromium" };
export const withDownloads = { skip: browserName === "webkit" };

export interface Visit {
  player: Player;
  address: string;
  /** The folder that is served. */
  folder: string;
  stopServing: () => void;
}

/**
 * Serves the game on a new port, so that the browser has stored nothing for it. The script runs
 * before the game's own, and stands in for what a test cannot arrange, such as a full disk.
 */
export async function visit(context: TestContext, script = ""): Promise<Visit> {
  const folder = mkdtempSync(`${browser.folder}/site-`);
  cpSync(siteFolder, folder, { recursive: true });
  const page = readFileSync(`${folder}/index.html`, "utf8");
  writeFileSync(`${folder}/index.html`, page.replace("<body>", `<body><script>${script}</script>`));
  const { address, server } = await serve(folder);
  const stopServing = () => server.close().closeAllConnections();
  context.after(stopServing);
  return { player: new Player(driver), address, folder, stopServing };
}

export async function openTab(context: TestContext): Promise<{ first: string; second: string }> {
  const first = await driver.getWindowHandle();
  // WebKit's driver does not bring a tab to the front, and a hidden one draws nothing.
  await driver.switchTo().newWindow(browserName === "webkit" ? "window" : "tab");
  const second = await driver.getWindowHandle();
  context.after(async () => {
    await driver.switchTo().window(second);
    await driver.close();
    await driver.switchTo().window(first);
  });
  return { first, second };
}

export async function downloaded(name: string): Promise<string> {
  const file = `${browser.folder}/${name}`;
  await eventually(
    () => existsSync(file) && readFileSync(file).length > 0,
    () => `${name} was not downloaded`,
  );
  return file;
}

export function packFile(title: string): string {
  const levels = [{ name: "Across", board: ["r . (r)"] }];
  return JSON.stringify({ title, chapters: [{ levels }] });
}

export function packFragment(bytes: string): string {
  return `#pack=${deflateSync(bytes).toString("base64url")}`;
}
