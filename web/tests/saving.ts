import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { By } from "selenium-webdriver";

import { eventually } from "./browser.ts";
import { campaignCodes } from "./desktop.ts";
import {
  downloaded,
  driver,
  openTab,
  packFile,
  packFragment,
  visit,
  withDownloads,
} from "./fixture.ts";
import type { Player } from "./player.ts";

const codes = campaignCodes();
const [first = "", second = ""] = codes;

async function solvedAfterReload(player: Player, address: string): Promise<string | undefined> {
  const { texts } = await player.open(address);
  return texts.find((text) => text.endsWith(" / 120"));
}

test("a level that is won by drags is still won after a reload", async (context) => {
  const { player, address } = await visit(context);
  await player.open(address);
  await player.click("continue");
  await player.win();
  assert.equal(await solvedAfterReload(player, address), "1 / 120");
});

/** A tab that the browser has put to sleep hears nothing of the others until it next saves. */
const deaf = `
  BroadcastChannel.prototype.postMessage = () => {};
  addEventListener("focus", (event) => event.stopImmediatePropagation());`;

for (const [tabs, script] of Object.entries({ "two tabs": "", "two sleepy tabs": deaf })) {
  test(`the wins of ${tabs} are both kept`, async (context) => {
    const { player, address } = await visit(context, script);
    await player.open(address, `#${first}`);
    const tab = await openTab(context);
    await player.open(address, `#${second}`);
    await player.win();
    await driver.switchTo().window(tab.first);
    await player.win();
    assert.equal(await solvedAfterReload(player, address), "2 / 120");
  });
}

test("a player who is playing in another tab cannot be started again", async (context) => {
  const { player, address } = await visit(context);
  await player.open(address, `#${first}`);
  await player.win();
  await openTab(context);
  await player.open(address);
  await player.click("players", "manage_1", "start_again", "confirm");
  await player.until((trace) => trace.notice.includes("playing in another window"));
});

test("where storage is refused, the game says so and plays on", async (context) => {
  const refuse = `indexedDB.open = () => { throw new DOMException("", "SecurityError"); };`;
  const { player, address } = await visit(context, refuse);
  await player.open(address, `#${first}`);
  await player.until((trace) => trace.notice.includes("does not let the game save"));
  await player.win();
});

test("where a pack does not fit, the game says so and still stores wins and levels", async (context) => {
  const { player, address } = await visit(
    context,
    `const put = IDBObjectStore.prototype.put;
     IDBObjectStore.prototype.put = function (file) {
       if (!file.path.startsWith("library/")) return put.call(this, file);
       throw new DOMException("", "QuotaExceededError");
     };`,
  );
  await player.open(address, packFragment(packFile("Gift").padEnd(100_000)));
  await player.until((trace) => trace.notice.includes("storage is full"));
  await player.click("back", "editor");
  await player.paste(JSON.stringify({ name: "Mine", board: ["b . (b)"] }));
  await player.click("save");
  await player.until((trace) => !trace.saving);
  await driver.executeScript(`location.hash = "${first}"`);
  await player.win();
  assert.equal(await solvedAfterReload(player, address), "1 / 120");
  await player.click("library", "my_levels");
  await player.until((trace) => trace.texts.includes("Mine"));
});

test("a removed pack leaves the browser's storage", async (context) => {
  const { player, address } = await visit(context);
  const storedPacks = async () => {
    const keys = await driver.executeAsyncScript<string[][]>(`
      indexedDB.open("cheery-chimp").onsuccess = ({ target }) => {
        const keys = target.result.transaction("files").objectStore("files").getAllKeys();
        keys.onsuccess = () => arguments[0](keys.result);
      };`);
    return keys.filter(([path]) => path?.startsWith("library/")).length;
  };
  const untilStored = (count: number) =>
    eventually(
      async () => (await storedPacks()) === count,
      () => `${count} packs were never stored`,
    );
  await player.open(address, packFragment(packFile("Gift")));
  await untilStored(1);
  await player.click("back", "library", "remove_1", "remove");
  await untilStored(0);
  await player.click("undo");
  await untilStored(1);
});

test("a damaged save is set aside, and its last good copy is used", async (context) => {
  const { player, address } = await visit(context);
  await player.open(address, `#${first}`);
  await player.win();
  await driver.get(`${address}icon-192.png`);
  await driver.executeAsyncScript(`
    indexedDB.open("cheery-chimp").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("files", "readwrite");
      const files = transaction.objectStore("files");
      transaction.oncomplete = arguments[0];
      files.getAll().onsuccess = ({ target }) => {
        const save = target.result.find((file) => file.path === "save.json");
        files.put({ ...save, bytes: save.bytes.slice(0, 20) });
      };
    };`);
  assert.equal(await solvedAfterReload(player, address), "1 / 120");
  await player.until((trace) => trace.notice.includes("Your save was damaged"));
});

test(
  "a player is exported as a download, and imported by the picker",
  withDownloads,
  async (context) => {
    const home = await visit(context);
    await home.player.open(home.address, `#${first}`);
    await home.player.win();
    await home.player.click("back", "players", "manage_1", "export");
    const file = await downloaded("player-1.json");
    assert.ok(readFileSync(file, "utf8").includes(first));

    const { player, address } = await visit(
      context,
      "HTMLInputElement.prototype.click = () => {};",
    );
    await player.open(address);
    await player.click("players", "import");
    await driver.findElement(By.id("picker")).sendKeys(file);
    await player.click("merge");
    await player.until((trace) => trace.notice !== "" && !trace.saving);
    assert.equal(await solvedAfterReload(player, address), "1 / 120");
  },
);

const noPromise = "navigator.storage.persist = async () => false;";

test("a designer's first saved level leads to a reminder to download it", async (context) => {
  const { player, address } = await visit(context, noPromise);
  await player.open(address);
  await player.click("editor");
  await player.paste(JSON.stringify({ name: "Mine", board: ["b . (b)"] }));
  await player.click("save");
  await player.until((trace) => trace.notice.includes("download a copy of the levels"));
});

test("after ten wins, a browser that may clear the save leads to one reminder", async (context) => {
  const { player, address } = await visit(context, noPromise);
  const wins = codes.slice(0, 10).map((code) => [code, { moves: 20, par: 1, hinted: false }]);
  const results = Object.fromEntries(wins) as object;
  await player.open(address);
  await player.drop("sam.json", JSON.stringify({ format: 1, player: "Sam", results }));
  await player.click("merge");
  await player.until((trace) => trace.notice.includes("may clear"));

  await player.open(address);
  await player.click("continue");
  await player.win();
  assert.doesNotMatch((await player.until(() => true)).notice, /may clear/);
});

test("once it has been loaded from a host, the game plays offline", async (context) => {
  const { player, address, stopServing } = await visit(context);
  await player.open(address);
  await eventually(
    () => driver.executeScript("return navigator.serviceWorker.ready.then(() => true)"),
    () => "The service worker did not start",
  );
  stopServing();
  await player.open(address, `#${first}`);
  await player.win();
});
