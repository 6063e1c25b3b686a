// When the sound starts, and that it keeps time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blocks, listen } from "./ears.js";
import { until } from "./player.js";
import { isMusic, Visit } from "./site.js";

const RATE = 48000;
const BEAT = RATE / 2;
const BLOCK = 500;

/**
 * A click is a block much louder than the one before, with no dropout in the last five.
 * @param {import("./ears.js").Block} block
 * @param {number} i
 * @param {import("./ears.js").Block[]} heard
 */
const isClick = ({ peak, frame }, i, heard) =>
  i > 4 &&
  peak > 0.03 &&
  peak > 4 * heard[i - 1].peak &&
  frame - heard[i - 5].frame < 5 * BLOCK + 1;

test("the music starts on the first click, in blocks that never overlap", async (t) => {
  const visit = await Visit.begin(t);
  visit.hasMusic = true;
  await visit.browser.addInitScript(listen);
  const player = await visit.open();
  await player.screen("title");
  await until(() => visit.requests.filter(isMusic).length > 1);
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
  await visit.browser.addInitScript(listen);
  const player = await visit.open();
  await player.screen("title");
  await player.click("Settings");
  await player.screen("settings");
  await player.press("ArrowDown", "ArrowDown");
  // The keys have sounds of their own, which are over within a beat.
  const from = blocks(player).length + BEAT / BLOCK;
  const clicks = () => blocks(player).slice(from).filter(isClick);
  const hearTwoMore = async () => {
    const heard = clicks().length;
    await until(() => clicks().length >= heard + 2);
  };
  await hearTwoMore();
  for (let stall = 0; stall < 3; stall++) {
    await player.page.evaluate(() => {
      for (const end = performance.now() + 370; performance.now() < end;);
    });
    await hearTwoMore();
  }
  assert.deepEqual(new Set(clicks().map((block) => Math.round(block.frame) % BEAT)), new Set([0]));
});
