// Writes what $SITE stores for a player who has won the first lesson, given Select all the key K,
// made the map "звезда" and saved a skirmish. The file of a released version is never made again.
// Usage: SITE=DIR PICTURES=DIR node tests/make-golden.js tests/golden/VERSION.json
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { readDatabase } from "./database.js";
import { winFirstLesson } from "./lesson.js";
import { Visit } from "./site.js";

test("a player leaves a file of each kind", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open();
  await player.screen("title");
  await player.click("Settings");
  await player.click("Set key");
  await player.press("k");
  await player.click("Back");
  await player.click("Editor");
  await player.click("New");
  await player.click("Random");
  await player.click("Save as");
  await player.page.keyboard.insertText("звезда");
  await player.press("Enter");
  await player.see(/^toast Saved звезда\./);
  await player.page.reload();
  await player.screen("title");
  await winFirstLesson(player, "k");
  await player.screen("results");
  await player.page.reload();
  await player.screen("title");
  await player.click("Skirmish");
  await player.click("Play");
  await player.screen("match");
  await player.playAWhile();
  await player.press("Escape");
  await player.click("Save and quit");
  const savedAtTick = Number((await player.see(/^saved at tick/)).split(" ")[3]);
  await player.screen("skirmish");
  await player.click("Back");
  await player.screen("title");
  const database = await readDatabase(player.page);
  const text = JSON.stringify({ savedAtTick, database }, null, 2);
  writeFileSync(process.argv[2], `${text}\n`, { flag: "wx" });
});
