// When the sound starts, and that it keeps time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blocks, listen } from "./ears.js";
import { until } from "./player.js";
import { Visit } from "./site.js";

const RATE = 48000;
const BEAT = RATE / 2;

test("the music starts on the first click, in blocks that never overlap", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(listen);
  const player = await visit.open();
  await player.screen("title");
  await until(() => visit.requests.filter((file) => file.startsWith("music/")).length > 1);
  assert.equal(blocks(player).length, 0);
  await player.point({ x: 600, y: 20 });
  await until(() => blocks(player).filter((block) => block.peak > 0.01).length > 100);
  const heard = blocks(player);
  const gaps = heard.slice(1).map((b, i) => b.frame - heard[i].frame - heard[i].length);
  assert(gaps.every((gap) => gap > -0.01));
  t.diagnostic(`${gaps.filter((gap) => gap > 0.01).length} dropouts in ${heard.length} blocks`);
});

test("the metronome stays on the browser's beat, even after the page has stalled", async (t) => {
  const visit = await Visit.begin(t);
  visit.delay = (file) => (file.startsWith("music/") ? new Promise(() => {}) : undefined);
  await visit.browser.addInitScript(listen);
  const player = await visit.open();
  await player.screen("title");
  await player.click("Settings");
  await player.screen("settings");
  await player.press("ArrowDown", "ArrowDown");
  for (let stall = 0; stall < 3; stall++) {
    const from = blocks(player).length;
    await until(() => blocks(player).length > from + 200);
    await player.page.evaluate(() => {
      for (const end = performance.now() + 370; performance.now() < end;);
    });
  }
  // A click is a block much louder than the one that it follows on from.
  const heard = blocks(player).slice(150);
  const clicks = heard.filter(
    (b, i) =>
      i > 4 &&
      b.peak > 0.03 &&
      b.peak > 4 * heard[i - 1].peak &&
      b.frame - heard[i - 5].frame < 2501,
  );
  assert(clicks.length >= 4);
  assert.deepEqual(new Set(clicks.map((block) => Math.round(block.frame) % BEAT)), new Set([0]));
});
