// A benchmark, which no stage runs: the game on a phone whose processor is throttled.
// $THROTTLE is by how many times (4), and $DENSITY its pixels to one of the page's (1).
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { UPRIGHT } from "./fingers.js";
import { Player } from "./player.js";
import { Visit } from "./site.js";

const THROTTLE = Number(process.env.THROTTLE ?? 4);
const PHONE = { ...UPRIGHT, deviceScaleFactor: Number(process.env.DENSITY ?? 1) };

/** @param {Visit} visit */
async function throttledTab(visit) {
  const player = new Player(await visit.browser.newPage());
  const tools = await visit.browser.newCDPSession(player.page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  return player;
}

/**
 * The page's frames until something has happened. On a busy machine, trust the processor time.
 * @param {Player} player
 * @param {Promise<unknown>} happening
 */
async function framesUntil(player, happening) {
  const tools = await player.page.context().newCDPSession(player.page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const times = await player.page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    const note = () => times.push(performance.now()) && requestAnimationFrame(note);
    note();
    return times;
  });
  await happening;
  const all = await times.jsonValue();
  const gaps = all.slice(1).map((time, i) => time - all[i]);
  const { metrics } = await tools.send("Performance.getMetrics");
  const work = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  await tools.detach();
  gaps.sort((a, b) => a - b);
  const seconds = (all[all.length - 1] - all[0]) / 1000;
  return (
    `${(gaps.length / seconds).toFixed(0)} frames a second for ${seconds.toFixed(0)} s; ` +
    `19 in 20 within ${gaps[Math.floor(gaps.length * 0.95)].toFixed(0)} ms; ` +
    `${(work / gaps.length).toFixed(1)} ms of processor time each`
  );
}

test("from the address to the title's answer to a tap", async (t) => {
  const visit = await Visit.begin(t, PHONE);
  for (const time of ["first visit", "second visit"]) {
    const player = await throttledTab(visit);
    const start = performance.now();
    await player.page.goto(`${visit.address}?trace`, { waitUntil: "commit" });
    await player.screen("title");
    const shown = performance.now() - start;
    const tapped = player.click("Settings");
    await player.see(/^screen settings/);
    t.diagnostic(
      `${time}: shown in ${Math.round(shown)} ms, answers in ${Math.round(performance.now() - start)}`,
    );
    await tapped;
    await player.page.close();
  }
});

test("a default match, and its review", async (t) => {
  const visit = await Visit.begin(t, PHONE);
  const player = await throttledTab(visit);
  await player.page.goto(`${visit.address}?trace#play=trefoil`);
  await player.screen("match");
  await player.click("Play");
  t.diagnostic(`opening: ${await framesUntil(player, sleep(8000))}`);
  await player.press("4");
  await sleep(15000);
  await player.press("1");
  t.diagnostic(`two minutes in: ${await framesUntil(player, sleep(8000))}`);
  await player.click("Menu");
  await player.click("Resign");
  await player.screen("dialog");
  await player.click("Resign");
  await player.see(/^finale/);
  t.diagnostic(`review at work: ${await framesUntil(player, player.see(/^review done/))}`);
  await player.page.touchscreen.tap(195, 40);
  await sleep(2000);
  await player.page.touchscreen.tap(195, 40);
  t.diagnostic(`review on screen: ${await framesUntil(player, sleep(4000))}`);
  await player.picture("speed-review");
});
