// Wherever memory runs out, the page says so, and a match is kept.
import assert from "node:assert/strict";
import { test } from "node:test";
import { exposeHeap, starve } from "./heap.js";
import { until } from "./player.js";
import { Visit } from "./site.js";

/** @typedef {import("./player.js").Player} Player */

const WIDE = { width: 2000, height: 1200 };
const PICTURE = WIDE.width * WIDE.height * 4;
const CRUMB = 2 ** 17; // enough for the title to go on

/** @type {(player: Player) => Promise<unknown>} */
const widen = (player) => player.page.setViewportSize(WIDE);

/**
 * More events than the heap has room for, with no frame between them.
 * @type {(player: Player) => Promise<unknown>}
 */
const rattleKeys = (player) =>
  player.page.evaluate(() => {
    for (let i = 0; i < 5000; i++) {
      dispatchEvent(new KeyboardEvent(i % 2 ? "keyup" : "keydown", { code: "KeyQ", keyCode: 81 }));
    }
  });

/**
 * A wider window needs several pictures of its size. SDL makes the first.
 * @type {[where: string, spare: number, deed: (player: Player) => Promise<unknown>][]}
 */
const POINTS = [
  ["for the window's picture", PICTURE * 0.5, widen],
  ["for the game's picture", PICTURE * 1.5, widen],
  ["for a third picture", PICTURE * 2.5, widen],
  ["for an event", CRUMB, rattleKeys],
  ["in the editor", CRUMB, (player) => player.click("Editor")],
  ["as a match begins", CRUMB, (player) => player.click("Learn to play")],
];

test("a browser that runs out of memory says so", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(exposeHeap);
  for (const [where, spare, deed] of POINTS) {
    await t.test(where, async (point) => {
      const player = await visit.open();
      point.after(() => player.page.close());
      await player.screen("title");
      await player.page.evaluate(starve, spare);
      await deed(player);
      const refusal = await until(() => player.trace.find((line) => line.startsWith("refused: ")));
      assert.match(refusal, /run out of memory/);
      await player.frames(1);
      const lines = player.trace.length;
      await player.page.setViewportSize({ width: 900, height: 500 });
      await rattleKeys(player);
      await player.frames(1);
      assert.deepEqual(player.trace.slice(lines), []);
      assert(await player.page.getByText("run out of memory").isVisible());
    });
  }
});

test("a match that cannot fit is refused, and one that runs out is kept", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(exposeHeap);
  const player = await visit.open();
  await player.screen("title");
  await player.page.evaluate(starve, 2 ** 26);
  await player.click("A million troops");
  await player.see(/^report .*would run out of memory.*swarm \d+ would fit$/);

  await player.click("Learn to play");
  await player.screen("match");
  await player.page.evaluate(starve, CRUMB);
  await widen(player);
  await until(() => player.trace.find((line) => line.startsWith("stopped: ")));
  const tick = player.trace.find((line) => line.startsWith("saved at tick"))?.split(" ")[3];

  const other = await visit.open();
  await other.screen("title");
  await other.click("Continue");
  await other.see(new RegExp(`^continued at tick ${tick}$`));
});

test("a pasted text that is longer than the program's stack is refused", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open();
  await player.screen("title");
  await player.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "x".repeat(5e6));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await player.see(/^report /);
  await player.click("Learn to play");
  await player.screen("match");
});
