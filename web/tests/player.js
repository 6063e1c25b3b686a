// Hands and eyes on one tab. It follows the game by its trace, which goes to the console.
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 120) * 1000;

/** The game takes a press in one frame and its release in the next, and then shows a new screen. */
const FRAMES_TO_ANSWER = 3;

/**
 * Waits for something to be so, and returns it.
 * @template T
 * @param {() => T | Promise<T>} look
 * @param {() => string} [failure]
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(look, failure = () => `never: ${look}`) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(20)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  assert.fail(failure());
}

export class Player {
  /** @type {string[]} */
  trace = [];
  #read = 0;

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("console", (line) => this.trace.push(line.text()));
  }

  /**
   * Waits for a line that comes after the last one waited for, unless the game has stopped.
   * @param {RegExp} pattern
   */
  async see(pattern) {
    const answers = (/** @type {string} */ line) => pattern.test(line) || /^stopped: /.test(line);
    const failure = () => `no ${pattern} after:\n${this.#lately()}`;
    this.#read = await until(
      () => this.trace.findIndex((line, i) => i >= this.#read && answers(line)) + 1,
      failure,
    );
    const line = this.trace[this.#read - 1];
    assert.match(line, pattern, failure());
    return line;
  }

  /** @param {string} name */
  async screen(name) {
    await this.see(new RegExp(`^screen ${name}$`));
    await this.see(/^layout$/);
    await this.frames(1); // by which the rest of the layout has come
  }

  /** @param {number} count */
  async frames(count) {
    await this.page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  #lately() {
    return this.trace
      .filter((line) => !/^(slow|widget|rate) /.test(line))
      .slice(-30)
      .join("\n");
  }

  /** What the game has complained of. */
  reports() {
    return this.trace.filter((line) => line.startsWith("report "));
  }

  /** Where the top screen's widgets are, by name. */
  widgets() {
    const lines = this.trace.slice(this.trace.lastIndexOf("layout"));
    const found = lines.flatMap((line) => [...line.matchAll(/^widget (\S+) (\S+) (.*)/g)]);
    return new Map(found.map(([, x, y, name]) => [name, { x: Number(x), y: Number(y) }]));
  }

  /**
   * Clicks, or on a touch screen taps.
   * @param {{x: number, y: number}} at
   * @param {"left" | "right"} button
   */
  async point({ x, y }, button = "left") {
    if (await this.page.evaluate(() => navigator.maxTouchPoints > 0)) {
      await this.page.touchscreen.tap(x, y);
    } else {
      await this.page.mouse.click(x, y, { button });
    }
    await this.frames(FRAMES_TO_ANSWER);
  }

  /** @param {string} name */
  async click(name) {
    const failure = () =>
      `no ${name} among ${[...this.widgets().keys()]} after:\n${this.#lately()}`;
    await this.point(await until(() => this.widgets().get(name), failure));
  }

  /**
   * @param {number} star
   * @param {"left" | "right"} [button]
   */
  async clickStar(star, button) {
    const line = await until(() => this.trace.findLast((l) => l.startsWith(`star ${star} `)));
    const [x, y] = line.split(" ").slice(2).map(Number);
    await this.point({ x, y }, button);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(FRAMES_TO_ANSWER);
    }
  }

  /** Starts the clock, and plays at top speed until somebody has built. */
  async playAWhile() {
    await this.press("Space", "4");
    await this.see(/^faction \d (built|upgraded) star/);
  }

  /**
   * Leaves a picture in $PICTURES, once the screen has faded in. No test may count on the wait.
   * @param {string} name
   */
  async picture(name) {
    await sleep(700);
    return this.page.screenshot({ path: join(String(process.env.PICTURES), `${name}.png`) });
  }
}
