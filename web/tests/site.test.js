// The site as a host serves it and a browser keeps it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { blocks, listen } from "./ears.js";
import { until } from "./player.js";
import { isMusic, SITE, Visit } from "./site.js";

test("the title needs under 3 MB and no music, and a bar shows until it comes", async (t) => {
  const visit = await Visit.begin(t);
  visit.hasMusic = true;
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
  visit.hasMusic = true;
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
