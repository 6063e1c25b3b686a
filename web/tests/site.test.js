// The site as a host serves it and a browser keeps it, and what it says when it is refused.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { blocks, listen } from "./ears.js";
import { until } from "./player.js";
import { SITE, Visit } from "./site.js";

const isMusic = (/** @type {string} */ file) => file.startsWith("music/");

test("the title needs under 3 MB and no music, and a bar shows until it comes", async (t) => {
  const visit = await Visit.begin(t);
  let release = () => {};
  const held = new Promise((resolve) => (release = () => resolve(true)));
  const never = new Promise(() => {});
  visit.delay = (file) => (isMusic(file) ? never : file.endsWith(".wasm") ? held : undefined);
  const player = await visit.open();
  await player.page.getByRole("progressbar").waitFor();
  await player.picture("loading");
  release();
  await player.screen("title");
  const files = [...new Set(visit.requests)].filter((file) => !isMusic(file));
  const bytes = files.reduce((n, file) => n + gzipSync(readFileSync(join(SITE, file))).length, 0);
  t.diagnostic(`${bytes} bytes with gzip`);
  assert(bytes < 3e6);
});

test("after one visit it can be installed, and works offline with its music", async (t) => {
  const visit = await Visit.begin(t);
  let player = await visit.open();
  await player.screen("title");
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  const tools = await visit.browser.newCDPSession(player.page);
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await until(() => visit.requests.filter(isMusic).length > 1);
  visit.stopHost();
  await visit.launch();
  await visit.browser.addInitScript(listen);
  player = await visit.open();
  await player.screen("title");
  await player.press("q");
  await until(() => blocks(player).filter((block) => block.peak > 0.01).length > 300);
});

test("with storage refused and no WebGL, it says so and plays on", async (t) => {
  const visit = await Visit.begin(t, { args: ["--disable-3d-apis"] });
  await visit.browser.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  const player = await visit.open();
  await player.see(/^report This browser refuses to store/);
  await player.click("Learn to play");
  await player.screen("match");
});

test("with storage full, it says so and plays on", async (t) => {
  const visit = await Visit.begin(t);
  const tools = await visit.browser.newCDPSession(visit.browser.pages()[0]);
  const { origin } = new URL(visit.address);
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const player = await visit.open("#play=trefoil");
  await player.see(/^report .*(storage is full|refuses to store)/);
  await player.press("Escape");
  await player.screen("pause");
});

test("two tabs keep each other's changes", async (t) => {
  const visit = await Visit.begin(t);
  const other = await visit.open();
  await other.screen("title");
  const player = await visit.open("#play=duet");
  await player.screen("match");
  await player.press("Escape");
  await player.click("Save and quit");
  await player.screen("title");
  await other.click("Replays");
  await other.click("Continue");
  await other.see(/^continued at tick/);
});

test("a browser that runs out of memory says so", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open();
  await player.screen("title");
  await player.page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("No more");
    };
  });
  await player.page.setViewportSize({ width: 5000, height: 3000 });
  await player.page.getByText("run out of memory").waitFor();
  await player.page.setViewportSize({ width: 800, height: 480 });
  await player.picture("out-of-memory");
});
