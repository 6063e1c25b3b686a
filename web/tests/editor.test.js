// "Saved" means stored, and the editor's unsaved work is safe from other tabs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readDatabase } from "./database.js";
import { until } from "./player.js";
import { Visit } from "./site.js";

/** @param {Visit} visit */
async function openEditor(visit) {
  const player = await visit.open();
  await player.screen("title");
  await player.click("Editor");
  await player.screen("editor");
  return player;
}

/**
 * @param {import("./player.js").Player} player in the editor
 * @param {string} name
 */
async function saveAs(player, name) {
  await player.press("Control+Shift+s");
  await player.screen("dialog");
  await player.page.keyboard.insertText(name);
  await player.press("Enter");
}

/** @param {import("./player.js").Player} player */
async function storedPaths(player) {
  return (await readDatabase(player.page)).files.map(({ path }) => path);
}

test("a map is stored among the player's own, whatever its name", async (t) => {
  const player = await openEditor(await Visit.begin(t));
  await player.point({ x: 260, y: 120 });
  for (const [name, file] of [
    ["Duel 1/2", "Duel 1-2"],
    ["/tmp/duel", "-tmp-duel"],
    ["~/50% #1?", "~-50% #1?"],
  ]) {
    await saveAs(player, name);
    await player.see(/^toast Saved/);
    assert((await storedPaths(player)).includes(`/browser/starbeat/maps/${file}.ini`));
  }
});

test("with storage full nothing is called saved, and saving works once there is room", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (/** @type {unknown} */ record) {
      if (localStorage.full) {
        throw new DOMException("Full", "QuotaExceededError");
      }
      return put.call(this, record);
    };
  });
  const player = await openEditor(visit);
  await player.page.evaluate(() => (localStorage.full = "yes"));
  await player.point({ x: 260, y: 120 });
  await player.click("Leave");
  await player.screen("dialog");
  await player.click("Save");
  await player.press("Enter");
  await player.see(/^report Not saved: the browser's storage is full/);
  await player.screen("dialog");
  await player.picture("not-saved");
  await player.click("OK");
  await player.screen("editor");
  await player.click("Leave");
  await player.screen("dialog");
  assert(!player.trace.some((line) => line.startsWith("toast Saved")));

  await player.page.evaluate(() => localStorage.clear());
  await player.click("Save");
  await player.see(/^toast Saved/);
  await player.screen("title");
  assert.deepEqual(await storedPaths(player), ["/browser/starbeat/maps/untitled.ini"]);
});

test("a saved match too large for storage keeps no map out, and follows once it fits", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (/** @type {{bytes: Uint8Array}} */ record) {
      if (!localStorage.roomy && record.bytes.length > 1000) {
        throw new DOMException("Full", "QuotaExceededError");
      }
      return put.call(this, record);
    };
  });
  const player = await visit.open("#play=trefoil");
  await player.screen("match");
  await player.press("k");
  await player.see(/^report Not saved: the browser's storage is full/);
  await player.press("Escape");
  await player.click("Save and quit");
  await player.screen("title");
  await player.click("Editor");
  await player.screen("editor");
  await player.point({ x: 260, y: 120 });
  await player.press("Control+s");
  await player.screen("dialog");
  await player.press("Enter");
  await player.see(/^toast Saved/);
  const kept = async () => (await storedPaths(player)).filter((p) => /\/(maps|saves)\//.test(p));
  assert.deepEqual(await kept(), ["/browser/starbeat/maps/untitled.ini"]);

  await player.page.evaluate(() => (localStorage.roomy = "yes"));
  await player.press("Control+s");
  await player.see(/^toast Saved/);
  assert((await kept()).includes("/browser/starbeat/saves/continue.sbsave"));
});

test("unsaved work is offered to another tab only once its own is gone", async (t) => {
  const visit = await Visit.begin(t);
  const earlier = await visit.open();
  await earlier.screen("title");
  const maker = await openEditor(visit);
  await maker.point({ x: 260, y: 120 });
  await earlier.see(/^another tab changed .*map-1\.ini$/);
  await earlier.click("Editor");
  await earlier.screen("editor");
  const later = await openEditor(visit);
  for (const player of [earlier, later]) {
    await player.click("Leave");
    await player.screen("title");
    assert(!player.trace.includes("screen dialog"));
  }

  await maker.page.close();
  await later.see(/^another tab let go/);
  await later.click("Editor");
  await later.screen("dialog");
  await later.click("Discard");
  await until(async () => (await storedPaths(later)).length === 0);
});

test("with storage refused, neither a saved match nor an added map is called stored", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  const player = await visit.open(`#map=${visit.desktop("map", "share", "duet")}`);
  await player.see(/^report Not saved: this browser refuses/);
  await player.click("Play");
  await player.screen("match");
  await player.press("k");
  await player.see(/^report Not saved: this browser refuses/);
  assert(!player.trace.some((line) => line.startsWith("toast Saved")));
});

test("a map that is renamed while storage is full stays stored under its old name", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (/** @type {{path: string}} */ record) {
      if (record.path.endsWith("2.ini")) {
        throw new DOMException("Full", "QuotaExceededError");
      }
      return put.call(this, record);
    };
  });
  const player = await visit.open(`#map=${visit.desktop("map", "share", "duet")}`);
  await player.screen("arrival");
  for (const name of ["Close", "Skirmish", "map 1", "More", "Rename"]) {
    await player.click(name);
  }
  await until(() => player.page.evaluate(() => document.activeElement?.id === "field"));
  await player.press("End", "2", "Enter");
  await player.see(/^report .*storage is full/);
  await storedPaths(player); // a second try would come after this reading
  assert.equal((await storedPaths(player)).filter((path) => path.includes("/maps/")).length, 1);
});
