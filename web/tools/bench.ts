// Measures the browser's build: its size, its longest frames, and its mapper beside the desktop's.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { devTools, startBrowser } from "../tests/browser.ts";
import { Player } from "../tests/player.ts";
import { runAsWasm, runNatively } from "./core.ts";
import { siteFolder, top } from "./paths.ts";
import { serve } from "./server.ts";

function printSize(): void {
  const page = readFileSync(`${siteFolder}/index.html`);
  console.log(`page: ${page.length} bytes, and ${gzipSync(page).length} as a host's gzip sends it`);
}

async function printMapping(): Promise<void> {
  const rows = [];
  for (const board of ["43k", "50k", "510k", "2700k"]) {
    const file = readFileSync(`${top}/bench/boards/${board}.json`, "utf8");
    const picture = (JSON.parse(file) as { board: string[] }).board;
    const native = Number(runNatively("map", ...picture));
    const wasm = Number(await runAsWasm("map", ...picture));
    rows.push({ board, "native ms": native, "wasm ms": wasm, ratio: (wasm / native).toFixed(2) });
  }
  console.table(rows);
}

/** This runs in the page, and keeps the longest time between two frames. */
const frameWatch = `
  window.longestFrame = 0;
  let last = performance.now();
  requestAnimationFrame(function tick() {
    const now = performance.now();
    longestFrame = Math.max(longestFrame, now - last);
    last = now;
    requestAnimationFrame(tick);
  });`;

/** Each level is opened from the title screen, by pasting the path of its file. */
async function openingFrames(player: Player): Promise<{ level: string; ms: number }[]> {
  const { driver } = player;
  const pack = JSON.parse(readFileSync(`${top}/levels/pack.json`, "utf8")) as {
    chapters: { levels: string[]; side?: string[] }[];
  };
  await driver.executeScript(frameWatch);
  const frames = [];
  for (const level of pack.chapters.flatMap(({ levels, side = [] }) => [...levels, ...side])) {
    await player.until((trace) => trace.screen === "title");
    await driver.executeScript("longestFrame = 0");
    await player.paste(`/data/levels/${level}`);
    await player.until((trace) => trace.par && !trace.working && !trace.moving);
    frames.push({ level, ms: Math.round(await driver.executeScript("return longestFrame")) });
    await player.click("back");
  }
  return frames.sort((a, b) => b.ms - a.ms);
}

async function printFrames(): Promise<void> {
  const { address, server } = await serve(siteFolder);
  const browser = await startBrowser();
  const rows = [];
  for (const [width, height, ratio] of [
    [1280, 800, 1],
    [390, 844, 3],
  ] as const) {
    const metrics = { width, height, deviceScaleFactor: ratio, mobile: false };
    await devTools(browser.driver, "Emulation.setDeviceMetricsOverride", metrics);
    const player = new Player(browser.driver);
    await player.open(address);
    const frames = await openingFrames(player);
    rows.push({
      window: `${width} x ${height} at ${ratio}`,
      "median ms": frames[frames.length >> 1]?.ms,
      "longest ms": frames[0]?.ms,
      on: frames[0]?.level,
      "over 100": frames.filter(({ ms }) => ms > 100).length,
    });
  }
  console.table(rows);
  await browser.quit();
  server.close().closeAllConnections();
}

printSize();
await printMapping();
await printFrames();
