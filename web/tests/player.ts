import type { WebDriver } from "selenium-webdriver";
import { Command, Name } from "selenium-webdriver/lib/command.js";

import { eventually } from "./browser.ts";
import { answerTo } from "./desktop.ts";

type Point = [number, number];

/** These are the keys of the trace that the tests read. docs/building.md has them all. */
export interface Trace {
  screen: string;
  buttons: Record<string, Point | undefined>;
  texts: string[];
  notice: string;
  language: string;
  player: string;
  working: boolean;
  saving: boolean;
  moving: boolean;
  size: Point;
  level?: string;
  code?: string;
  moves?: string[];
  par?: number | null;
  won?: boolean;
  watching?: boolean;
  says?: string;
  rows?: string[];
  board?: { x: number; y: number; cell: number };
  balls?: unknown[];
  hold?: { from: string; rest: string } | null;
}

/** Plays the game in the browser's present tab or frame, by real events, and reads its trace. */
export class Player {
  readonly driver: WebDriver;
  pointerType: "mouse" | "touch" = "mouse";

  constructor(driver: WebDriver) {
    this.driver = driver;
  }

  async open(page: string, fragment = ""): Promise<Trace> {
    await this.driver.get("about:blank");
    await this.driver.get(`${page}?trace${fragment}`);
    return this.until(() => true);
  }

  async until(isSo: (trace: Trace) => unknown): Promise<Trace> {
    let line = "";
    const check = async () => {
      line = (await this.driver.executeScript<string | null>("return window.chimpTrace")) ?? "";
      const trace = line === "" ? undefined : (JSON.parse(line) as Trace);
      return trace && Boolean(isSo(trace)) && trace;
    };
    return eventually(check, () => `The game never showed ${String(isSo)}. It showed: ${line}`);
  }

  /** Clicks each button in turn, as soon as it is there. */
  async click(...names: string[]): Promise<void> {
    for (const name of names) {
      const { buttons } = await this.until((trace) => trace.buttons[name] && !trace.saving);
      await this.#point(moveTo(buttons[name] as Point), down, up);
      await this.#nextFrames();
    }
  }

  async type(...keys: string[]): Promise<void> {
    await this.driver
      .actions({ async: true })
      .sendKeys(...keys)
      .perform();
  }

  /** No driver can paste or drop from outside the browser, so these events are made in the page. */
  async paste(text: string): Promise<void> {
    await this.driver.executeScript(
      `const clipboardData = { getData: () => arguments[0] };
       dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));`,
      text,
    );
  }

  async drop(name: string, content: string): Promise<void> {
    await this.driver.executeScript(
      `const dataTransfer = { items: [], files: [new File([arguments[1]], arguments[0])] };
       dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));`,
      name,
      content,
    );
  }

  /** Makes a move such as a1-c1 or a1+c1, and holds on until the game shows its effect. */
  async drag(move: string): Promise<void> {
    const [from = "", to = ""] = move.split(/[+-]/);
    const before = await this.until((trace) => trace.board && !trace.moving);
    const { x, y, cell } = before.board as NonNullable<Trace["board"]>;
    const centre = (name: string): Point => [
      x + cell * (name.charCodeAt(0) - "a".charCodeAt(0) + 0.5),
      y + cell * (Number(name.slice(1)) - 0.5),
    ];
    if (this.pointerType === "touch") {
      // Chromium's driver cannot move a finger that an earlier call put down, so this is one call.
      await this.#point(moveTo(centre(from)), down, moveTo(centre(to), 300), hold(2000), up);
    } else {
      await this.#point(moveTo(centre(from)), down);
      await this.until((trace) => trace.hold?.from === from);
      await this.#point(moveTo(centre(to)));
      const isPush = move.includes("+");
      await this.until((trace) => (isPush ? isChanged(before, trace) : trace.hold?.rest === to));
      await this.#point(up);
    }
    await this.until((trace) => !trace.hold && isChanged(before, trace));
  }

  /** Wins the board that is open, and returns its code. */
  async win(): Promise<string> {
    const { code = "" } = await this.until((trace) => trace.won === false);
    for (const move of answerTo(code)) {
      await this.drag(move);
    }
    await this.until((trace) => trace.won);
    return code;
  }

  async #nextFrames(): Promise<void> {
    await this.driver.executeAsyncScript(
      "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))",
    );
  }

  async #point(...actions: object[]): Promise<void> {
    const { pointerType } = this;
    const source = { type: "pointer", id: pointerType, parameters: { pointerType }, actions };
    await this.driver.execute(new Command(Name.ACTIONS).setParameter("actions", [source]));
  }
}

const down = { type: "pointerDown", button: 0 };
const up = { type: "pointerUp", button: 0 };
const hold = (duration: number) => ({ type: "pause", duration });

function moveTo([x, y]: Point, duration = 0): object {
  return { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration };
}

function isChanged(before: Trace, after: Trace): boolean {
  return JSON.stringify(before.balls) !== JSON.stringify(after.balls);
}
