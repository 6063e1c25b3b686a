// Playing in the real page, and finding it all again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readDatabase } from "./database.js";
import { winFirstLesson } from "./lesson.js";
import { Visit } from "./site.js";

const GOLDEN = join(import.meta.dirname, "../../tests/golden/1");

test("a level won by clicking stays won, and its replay verifies on the desktop", async (t) => {
  const visit = await Visit.begin(t);
  let player = await visit.open();
  await player.screen("title");
  await player.picture("title");
  await winFirstLesson(player);
  await readDatabase(player.page); // which waits for what is being written
  await visit.launch();

  player = await visit.open();
  await player.screen("title");
  assert(!player.widgets().has("Learn to play"));
  await player.click("Replays");
  await player.screen("replays");
  const arriving = player.page.waitForEvent("download");
  await player.click("Download");
  const replay = join(visit.scratch, (await arriving).suggestedFilename());
  await (await arriving).saveAs(replay);
  assert.match(visit.desktop("replay", "--verify", replay), /verified|matches/i);
});

test("the desktop's replays verify in the browser", async (t) => {
  const visit = await Visit.begin(t);
  const fresh = join(visit.scratch, "fresh.sbreplay");
  visit.desktop("sim", "trefoil", "--seed=5", "--swarm=20", "--beats=300", `--record=${fresh}`);
  for (const replay of [fresh, join(GOLDEN, "duel.sbreplay"), join(GOLDEN, "swarm.sbreplay")]) {
    const words = ["replay", "--verify", "--json"];
    const there = JSON.parse(await visit.command([...words, "input"], readFileSync(replay)));
    assert.match(there.hash, /\w{16}/);
    assert.deepEqual(there, JSON.parse(visit.desktop(...words, replay)));
  }
});

test("a link starts a match, and a hidden tab pauses and saves it", async (t) => {
  const visit = await Visit.begin(t);
  let player = await visit.open("#play=trefoil");
  await player.screen("match");
  await player.playAWhile();
  await player.picture("match");
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await player.see(/^paused/);
  const tick = (await player.see(/^saved at tick [1-9]/)).split(" ")[3];
  await player.page.reload();
  await player.screen("title");
  await player.click("Continue");
  await player.see(new RegExp(`^continued at tick ${tick}$`));
});

test("a match survives its tab being closed", async (t) => {
  const visit = await Visit.begin(t);
  let player = await visit.open("#play=duet");
  await player.screen("match");
  await player.playAWhile();
  const closed = player.page.waitForEvent("close");
  await player.page.close({ runBeforeUnload: true });
  await closed;
  player = await visit.open();
  await player.screen("title");
  assert(player.widgets().has("Continue"));
  await player.click("Continue");
  await player.see(/^continued at tick [1-9]/);
});

test("a link to no map says so over the title, and one with marks after it plays", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open("#play=<b>nowhere");
  await player.screen("title");
  assert.deepEqual(player.reports(), [
    "report <b>nowhere: no such map; ask for its code or its card",
  ]);
  await player.page.goto(`${visit.address}?trace#play=duet).?fbclid=x`);
  await player.screen("match");
});

test("WebGL 2 and the processor can each take over the drawing", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open();
  await player.screen("title");
  await player.click("Settings");
  await player.screen("settings");
  await player.press(...Array(9).fill("ArrowDown"));
  for (const [key, renderer, context] of [
    ["ArrowRight", "gles", "webgl2"],
    ["ArrowRight", "software", "2d"],
    ["ArrowLeft", "gles", "webgl2"],
  ]) {
    await player.press(key);
    await player.see(new RegExp(`^renderer ${renderer}`));
    assert(
      await player.page.evaluate((c) => !!document.querySelector("canvas")?.getContext(c), context),
    );
  }
  await player.press("Escape");
  await player.screen("title");
  await player.click("Learn to play");
  await player.screen("match");
  await player.picture("webgl");
  const complaints = player.trace.filter((line) => /INVALID_|processor draws/.test(line));
  assert.deepEqual(complaints, []);

  const lose = async () => {
    await player.page.evaluate(() => {
      const gl = document.querySelector("canvas")?.getContext("webgl2");
      gl?.getExtension("WEBGL_lose_context")?.loseContext();
    });
    await player.frames(5);
  };
  await lose();
  const draws = () => document.querySelector("canvas")?.getContext("webgl2")?.isContextLost();
  assert.equal(await player.page.evaluate(draws), false);
  await lose();
  await player.see(/the processor draws from now on/);
  await player.clickStar(0);
  await player.see(/^lesson Send/);
});
