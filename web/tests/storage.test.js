// The player's files, in a browser that keeps them and in one that does not.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readDatabase, writeDatabase } from "./database.js";
import { until } from "./player.js";
import { Visit } from "./site.js";

/** @param {import("./player.js").Player} player in a match */
async function saveAndQuit(player) {
  await player.press("Escape");
  await player.click("Save and quit");
  const tick = (await player.see(/^saved at tick/)).split(" ")[3];
  await player.screen("title");
  return new RegExp(`^continued at tick ${tick}$`);
}

test("with storage refused and no WebGL, it says so, and a save lasts as long as the tab", async (t) => {
  const visit = await Visit.begin(t, { args: ["--disable-3d-apis"] });
  await visit.browser.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  const player = await visit.open("#play=duet");
  await player.see(/^report This browser refuses to store/);
  await player.screen("match");
  const continued = await saveAndQuit(player);
  await player.click("Continue");
  await player.see(continued);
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

test("storage is waited for, though every timer runs out first", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(() => Object.assign(window, { setTimeout: queueMicrotask }));
  const player = await visit.open();
  await player.screen("title");
  assert.deepEqual(player.reports(), []);
});

test("two tabs keep each other's changes", async (t) => {
  const visit = await Visit.begin(t);
  const other = await visit.open();
  await other.screen("title");
  const player = await visit.open("#play=duet");
  await player.screen("match");
  const continued = await saveAndQuit(player);
  await other.see(/^another tab changed .*\.sbsave$/);
  await until(() => other.widgets().has("Continue")); // which moves the other entries
  await other.click("Replays");
  await other.screen("replays");
  await other.click("Continue");
  await other.see(continued);
});

// make-golden.js says what is in it.
test("all that version 2 stored opens", async (t) => {
  /** @type {{savedAtTick: number, database: import("./database.js").Database}} */
  const { savedAtTick, database } = JSON.parse(
    readFileSync(join(import.meta.dirname, "golden/2.json"), "utf8"),
  );
  const visit = await Visit.begin(t);
  const [blank] = visit.browser.pages();
  await blank.goto(`${visit.address}licences.txt`);
  await writeDatabase(blank, database);

  const player = await visit.open();
  await player.screen("title");
  assert(!player.widgets().has("Learn to play"));
  await player.click("Replays");
  await player.screen("replays");
  await player.press("ArrowDown");
  await player.click("Watch");
  await player.screen("replay");
  assert.deepEqual(await readDatabase(blank), database);
  await player.page.reload();
  await player.screen("title");
  await player.click("Continue");
  await player.see(new RegExp(`^continued at tick ${savedAtTick}$`));
  await player.screen("match");
  await player.press("k");
  await player.see(/^selected [1-9]/);
  assert.deepEqual(player.reports(), []);
  await player.page.close();

  const linked = await visit.open("#play=звезда");
  await linked.screen("match");
  assert.deepEqual(linked.reports(), []);
  await linked.page.close();

  const replays = database.files.filter(({ path }) => path.endsWith(".sbreplay"));
  assert.equal(replays.length, 2);
  for (const { base64 } of replays) {
    const words = ["replay", "--verify", "input"];
    assert.match(
      await visit.command(words, Buffer.from(base64, "base64")),
      /^Verified: the file is whole/m,
    );
  }
});

test("a database that is cut off is opened again, and the browser is asked to keep it", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (
      /** @type {string} */ table,
      /** @type {any} */ mode,
    ) {
      if (Reflect.get(window, "cut")) {
        Reflect.set(window, "cut", false);
        this.close();
      }
      return transaction.call(this, table, mode);
    };
    (navigator.storage ?? {}).persist = async () => {
      console.log("asked to persist");
      return true;
    };
  });
  const player = await visit.open("#play=duet");
  await player.screen("match");
  await player.page.evaluate(() => Reflect.set(window, "cut", true));
  await player.press("k");
  await player.see(/^toast Saved/);
  assert(player.trace.includes("asked to persist"));
  assert.equal(await player.page.evaluate(() => Reflect.get(window, "cut")), false);
  assert.deepEqual(player.reports(), []);
  const { files } = await readDatabase(player.page);
  assert(files.some(({ path }) => path.endsWith("continue.sbsave")));
});
