// Maps and replays, on their way in and out.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Visit } from "./site.js";

/** @param {Visit} visit */
function makeMap(visit) {
  const map = join(visit.scratch, "gift.ini");
  visit.desktop("map", "generate", "--seed=7", `--output=${map}`);
  return map;
}

test("a link from the desktop opens its map", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open(`#map=${visit.desktop("map", "share", makeMap(visit))}`);
  await player.screen("arrival");
  await player.picture("arrival");
  await player.click("Play");
  await player.screen("match");
});

test("a replay comes in by the picker, and a dropped file that is no map is named", async (t) => {
  const visit = await Visit.begin(t);
  const replay = join(visit.scratch, "match.sbreplay");
  visit.desktop("sim", makeMap(visit), "--beats=100", `--record=${replay}`);
  const player = await visit.open();
  await player.screen("title");
  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Dear all"], "letter.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await player.see(/^report .*letter\.txt/);
  await player.click("Replays");
  await player.screen("replays");
  const picker = player.page.waitForEvent("filechooser");
  await player.click("Open a file");
  await (await picker).setFiles(replay);
  await player.screen("arrival");
  await player.click("Watch");
  await player.screen("replay");
  assert(player.widgets().has("Take over"));
});
