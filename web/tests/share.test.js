// Maps and replays, on their way in and out.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, Visit } from "./site.js";

/** @param {Visit} visit */
function makeMap(visit) {
  const map = join(visit.scratch, "gift.ini");
  visit.desktop("map", "generate", "--seed=7", `--output=${map}`);
  return map;
}

test("a link from the desktop opens its map, and one that was cut short is refused", async (t) => {
  const visit = await Visit.begin(t, PHONE);
  const code = visit.desktop("map", "share", makeMap(visit));
  const player = await visit.open(`#map=${code.slice(0, -9)}`);
  await player.see(/^report The code is damaged or cut short/);
  await player.page.goto(
    `${visit.address}?trace&utm_source=x#map%3D${code.replaceAll("_", "%5F")}?fbclid=x`,
  );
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
  await player.see(/^report letter\.txt: /);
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

test("a saved match goes out as a download, and comes back under any name", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open("#play=duet");
  await player.screen("match");
  await player.press("Escape");
  await player.click("Save and quit");
  await player.screen("title");
  await player.click("Replays");
  await player.screen("replays");
  const arriving = player.page.waitForEvent("download");
  await player.click("Download");
  const save = join(visit.scratch, "continue (1).save");
  await (await arriving).saveAs(save);
  const picker = player.page.waitForEvent("filechooser");
  await player.click("Open a file");
  await (await picker).setFiles(save);
  await player.screen("arrival");
  await player.click("Continue");
  await player.see(/^continued at tick /);
});

test("a map made in the editor goes out as a link and a card, which hold the same map", async (t) => {
  const visit = await Visit.begin(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const maker = await visit.open();
  await maker.screen("title");
  await maker.click("Editor");
  await maker.screen("editor");
  await maker.click("New");
  await maker.click("Random");
  await maker.screen("editor");
  const arriving = maker.page.waitForEvent("download");
  await maker.click("Share");
  await maker.click("Copy link");
  await maker.click("Save card");
  const card = join(visit.scratch, "card.png");
  await (await arriving).saveAs(card);
  await maker.picture("editor");
  const link = await maker.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${visit.address}#map=${visit.desktop("map", "share", card)}`);
  await maker.page.close();

  const friend = await visit.open();
  await friend.screen("title");
  await friend.press("Control+v");
  await friend.screen("arrival");
  assert(friend.widgets().has("Edit"));
});
