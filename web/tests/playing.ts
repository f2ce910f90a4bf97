import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { By, Key } from "selenium-webdriver";

import { runAsWasm, runNatively } from "../tools/core.ts";
import { browserName, devTools, eventually } from "./browser.ts";
import { chimp } from "./desktop.ts";
import { driver, inChromium, visit } from "./fixture.ts";

const mixing = chimp("share", "levels/02-better-together.json");

test("a finger wins a level in a frame of 390 x 844, which does not scroll", async (context) => {
  const { player, address, folder } = await visit(context);
  const frame = `<iframe src="./?trace#${mixing}" width="390" height="844" style="border: 0">`;
  writeFileSync(`${folder}/outer.html`, `<body style="margin: 0; height: 300vh">${frame}</iframe>`);
  await driver.get(`${address}outer.html`);
  await driver.switchTo().frame(0);
  // WebKit's driver for Linux has no touch screen.
  player.pointerType = browserName === "webkit" ? "mouse" : "touch";
  assert.deepEqual((await player.until(() => true)).size, [390, 844]);
  await player.win();
  await driver.switchTo().defaultContent();
  assert.equal(await driver.executeScript("return scrollY"), 0);
});

test(
  "a phone gets all of its pixels and large buttons, either way up",
  inChromium,
  async (context) => {
    const { player, address } = await visit(context);
    context.after(() => devTools(driver, "Emulation.clearDeviceMetricsOverride"));
    player.pointerType = "touch";
    await player.open(address, `#${mixing}`);
    for (const [width, height] of [
      [390, 844],
      [844, 390],
    ] as const) {
      const phone = { width, height, deviceScaleFactor: 3, mobile: true };
      await devTools(driver, "Emulation.setDeviceMetricsOverride", phone);
      await player.until((trace) => trace.size[0] === width);
      assert.equal(
        await driver.findElement(By.css("canvas")).getAttribute("width"),
        `${3 * width}`,
      );
      await player.win();
      for (const button of await driver.findElements(By.css("#buttons > *"))) {
        const box = await button.getRect();
        assert.ok(Math.min(box.width, box.height) >= 44, `${box.width} x ${box.height}`);
      }
      await player.click("restart");
    }
  },
);

test("keys win a level, and a name is typed into a real field", async (context) => {
  const { player, address } = await visit(context);
  await player.open(address);
  await player.click("continue");
  await player.type(Key.SPACE, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.SPACE);
  await player.until((trace) => trace.won);

  await player.open(address);
  await player.click("editor", "details");
  assert.equal(await driver.switchTo().activeElement().getTagName(), "input");
  await player.type("Zoë's <b>", Key.BACK_SPACE);
  await player.click("done");
  await player.until((trace) => trace.level === "Zoë's <b");
});

test("a text field shows only as much as the game keeps", async (context) => {
  const { player, address } = await visit(context);
  await player.open(address);
  await player.click("editor", "details");
  await player.type("x".repeat(45));
  assert.equal(await driver.switchTo().activeElement().getProperty("value"), "x".repeat(40));
});

test("a gamepad's buttons work", async (context) => {
  const { player, address } = await visit(
    context,
    `const pad = { id: "", axes: [0, 0], buttons: [{ pressed: false }] };
     navigator.getGamepads = () => [null, pad];
     window.pressA = () => {
       pad.buttons[0].pressed = true;
       dispatchEvent(new Event("gamepadconnected"));
     };`,
  );
  await player.open(address);
  await driver.executeScript("pressA()");
  await player.until((trace) => trace.level === "Hello, ball");
});

test("a press starts the music and makes a sound", inChromium, async (context) => {
  const { player, address } = await visit(
    context,
    `window.heard = new Set();
     const start = AudioBufferSourceNode.prototype.start;
     AudioBufferSourceNode.prototype.start = function (when) {
       if (this.buffer.getChannelData(0).some(Boolean)) heard.add(when > 0 ? "music" : "sound");
       start.call(this, when);
     };`,
  );
  await player.open(address);
  await player.click("continue");
  await player.win();
  await eventually(
    () => driver.executeScript<boolean>("return heard.size === 2"),
    () => "The music or the sounds were silent",
  );
});

test("a screen reader finds the buttons and the chimp's words, in the player's language", async (context) => {
  const { player, address } = await visit(
    context,
    `Object.defineProperty(navigator, "languages", { value: ["de-AT"] });`,
  );
  const textOf = (css: string) => driver.findElement(By.css(css)).getAttribute("textContent");
  await player.open(address);
  assert.equal(await textOf("button[name=settings]"), "Optionen");
  assert.equal(await driver.findElement(By.css("html")).getAttribute("lang"), "de");
  await driver.executeScript("document.querySelector('button[name=continue]').click()");
  const { says } = await player.until((trace) => trace.says);
  assert.equal(await textOf("#speech[role=status]"), says);
});

test("the editor answers while the solver thinks about a board that it cannot finish", async (context) => {
  const { player, address } = await visit(context);
  const board = [
    ". . .  ~  ~ # .  ~   .    .",
    ". . .  .  [y] . .  .   .    ~",
    "b ~ ~  #  . . .  .   .    #",
    "~ . .  ~  ~ . #  .   ~    p",
    ". ~ .  .  ~ . y  ~o  ~(p) ~",
    ". . ~  .  . b b  .   .    .",
    ". . ~  ~g . . ~  [b] ~    #",
    "~ . ~  ~  . . ~  #   b    .",
  ];
  await player.open(address);
  await player.click("editor");
  await player.paste(JSON.stringify({ board }));
  await player.until((trace) => trace.rows?.length === board.length && trace.working);
  assert.ok((await player.until((trace) => trace.buttons.wall)).working);
  await player.click("sides");
  assert.ok((await player.until((trace) => !trace.buttons.wall)).working);
});

test("the Daily is the desktop's", async (context) => {
  const { player, address, folder } = await visit(context);
  await player.open(address);
  await player.click("daily");
  const { buttons } = await player.until((trace) => trace.buttons.play);
  const date = Object.keys(buttons).find((name) => name.endsWith("-01")) ?? "";
  writeFileSync(`${folder}/daily.json`, chimp("daily", "--date", date, "--json"));
  await player.click(date);
  const next = await player.until((trace) => trace.buttons.play ?? trace.screen !== "daily");
  await player.click(...(next.buttons.play ? ["play"] : []));
  const { code } = await player.until((trace) => trace.code);
  assert.equal(code, chimp("share", `${folder}/daily.json`));
});

test("seeds and dates deal the same boards as on the desktop", async () => {
  const count = process.env.CHIMP_DEALS ?? "8";
  assert.equal(await runAsWasm("deal", count), runNatively("deal", count));
});
