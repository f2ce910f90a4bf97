import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";

import { By } from "selenium-webdriver";

import { singleFile } from "../tools/paths.ts";
import { eventually } from "./browser.ts";
import { answerTo, chimp } from "./desktop.ts";
import { downloaded, driver, packFile, packFragment, visit, withDownloads } from "./fixture.ts";
import { Player } from "./player.ts";

const mixing = chimp("share", "levels/02-better-together.json");
const markup = "</script><b>Gift & co";

const noClipboard = `Object.defineProperty(navigator, "clipboard", { value: undefined });`;

/** Returns what the game asks the player to copy by hand, and closes that dialog. */
async function textToCopy(): Promise<string> {
  const text = await eventually(
    async () => (await driver.findElement(By.id("clipboard-text")).getAttribute("value")) || false,
    () => "The game offered nothing to copy",
  );
  await driver.findElement(By.id("clipboard-done")).click();
  return text;
}

test("a link plays its board, and Copy moves makes one that shows the win", async (context) => {
  const { player, address } = await visit(context, noClipboard);
  await player.open(address, `#${mixing}`);
  await player.win();
  await player.click("copy_moves");
  await player.until((trace) => trace.notice.includes("could not copy"));
  const fragment = `#${mixing}:${answerTo(mixing).join()}`;
  assert.equal(await textToCopy(), address + fragment);
  assert.ok((await player.open(address, fragment)).watching);
  await player.click("back");
  await player.until((trace) => trace.screen === "title");
  assert.equal(await driver.getCurrentUrl(), `${address}?trace`);
});

test("a pack's link opens it, keeps it, and can be made again", async (context) => {
  const { player, address } = await visit(context, noClipboard);
  await player.open(address, packFragment(packFile(markup)));
  await player.click("level_1");
  await player.win();
  await player.open(address);
  await player.click("library");
  await player.until((trace) => trace.texts.includes(markup) && trace.texts.includes("1 / 1"));
  assert.equal((await driver.findElements(By.css("b"))).length, 0);

  await player.click("pack_1", "edit_pack", "copy_link");
  const stream = Buffer.from((await textToCopy()).replace(`${address}#pack=`, ""), "base64url");
  assert.equal((JSON.parse(inflateSync(stream).toString()) as { title: string }).title, markup);
});

test("a damaged or oversized link gets a message", async (context) => {
  const { player, address } = await visit(context);
  const whole = packFragment(packFile("Gift"));
  const messages = {
    [whole.slice(0, -3)]: "damaged or cut short",
    [`${whole.slice(0, -4)}AAAA`]: "damaged or cut short",
    [`#${mixing.slice(0, -2)}`]: "damaged or cut short",
    [packFragment(" ".repeat(17 << 20))]: "too big",
  };
  for (const [fragment, message] of Object.entries(messages)) {
    await player.open(address, fragment);
    await player.until(({ notice, texts }) => [notice, ...texts].join().includes(message));
  }
});

test("pasted text and a dropped file are opened", async (context) => {
  const { player, address } = await visit(context);
  await player.open(address);
  await player.paste(`https://example.org/#${mixing}`);
  await player.until((trace) => trace.code === mixing);
  await player.drop("dropped.json", packFile("Dropped"));
  await player.until((trace) => trace.screen === "levels" && trace.texts.includes("Dropped"));
});

test("the one file plays from the disk, where it has no link to give", async () => {
  const player = new Player(driver);
  const { buttons } = await player.open(pathToFileURL(singleFile).href, `#${mixing}`);
  assert.equal(buttons.copy_link, undefined);
  await player.win();
});

test("Write as a web page gives one file that opens the pack", withDownloads, async (context) => {
  const { player, address, stopServing } = await visit(context);
  await player.open(address, packFragment(packFile(markup)));
  await player.click("edit_pack", "write_page");
  const { notice } = await player.until((trace) => trace.notice.includes(".html"));
  const page = await downloaded(/\S*\.html/.exec(notice)?.[0] ?? "");
  assert.doesNotMatch(readFileSync(page, "utf8"), /<link data-hosted|Gift & co/);
  stopServing();
  await player.open(pathToFileURL(page).href);
  await player.until((trace) => trace.screen === "levels" && trace.texts.includes(markup));
});
