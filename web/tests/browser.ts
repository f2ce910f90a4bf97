import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { Builder, type WebDriver } from "selenium-webdriver";

export const browserName = process.env.CHIMP_BROWSER ?? "chromium";

interface Recipe {
  driver: string;
  capabilities: (downloads: string) => object;
}

const recipes: Record<string, Recipe> = {
  chromium: {
    driver: "chromedriver",
    capabilities: (downloads) => ({
      browserName: "chrome",
      "goog:chromeOptions": {
        args: [
          ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--lang=en"],
          ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
        prefs: { "download.default_directory": downloads },
      },
    }),
  },
  firefox: {
    driver: "geckodriver",
    capabilities: (downloads) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
      },
    }),
  },
  webkit: { driver: "WebKitWebDriver", capabilities: () => ({ browserName: "MiniBrowser" }) },
};

/** Polls until the check gives something other than undefined or false, and returns that. */
export async function eventually<Found>(
  check: () => Promise<Found | undefined | false> | Found | undefined | false,
  explain: () => string,
): Promise<Found> {
  const deadline = Date.now() + Number(process.env.CHIMP_PATIENCE_MS ?? 60_000);
  while (Date.now() < deadline) {
    const found = await check();
    if (found !== undefined && found !== false) {
      return found;
    }
    await sleep(20);
  }
  throw new Error(explain());
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  server.close();
  return port;
}

export interface Browser {
  driver: WebDriver;
  /** Downloads arrive in this folder, which a test may also write in. */
  folder: string;
  quit(): Promise<void>;
}

/** Starts the browser that CHIMP_BROWSER names, with an empty profile. */
export async function startBrowser(): Promise<Browser> {
  const recipe = recipes[browserName];
  if (!recipe) {
    throw new Error(`CHIMP_BROWSER must be one of: ${Object.keys(recipes).join(", ")}`);
  }
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const service = spawn(recipe.driver, [`--port=${port}`], { stdio: "ignore" });
  process.once("exit", () => service.kill());
  await eventually(
    () => fetch(`${address}/status`).catch(() => undefined),
    () => `${recipe.driver} did not start`,
  );
  const folder = mkdtempSync(`${tmpdir()}/chimp-web-`);
  const driver = await new Builder()
    .usingServer(address)
    .withCapabilities(recipe.capabilities(folder))
    .build();
  await driver.manage().window().setRect({ width: 1280, height: 1000 });
  const quit = async () => {
    await driver.quit();
    service.kill();
    rmSync(folder, { recursive: true });
  };
  return { driver, folder, quit };
}

/** Sends a command of Chromium's DevTools protocol. */
export async function devTools(driver: WebDriver, cmd: string, params = {}): Promise<void> {
  const chromium = driver as WebDriver & {
    sendDevToolsCommand(name: string, parameters: object): Promise<void>;
  };
  await chromium.sendDevToolsCommand(cmd, params);
}
