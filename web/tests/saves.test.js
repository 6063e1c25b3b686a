// What Continue has when two tabs hold one match.
import { test } from "node:test";
import { Visit } from "./site.js";

test("closing a tab that was left paused leaves Continue to the one that played on", async (t) => {
  const visit = await Visit.begin(t);
  const left = await visit.open("#play=duet");
  await left.screen("match");
  await left.press("k");
  await left.see(/^toast Saved/);
  await left.frames(20);
  await left.press("Escape");
  await left.screen("pause");

  const other = await visit.open();
  await other.screen("title");
  await other.click("Continue");
  await other.screen("match");
  await other.playAWhile();
  await other.press("Escape");
  await other.click("Save and quit");
  const tick = (await other.see(/^saved at tick/)).split(" ")[3];
  await other.screen("title");

  await left.see(/^another tab changed .*continue\.sbsave$/);
  await left.page.reload();
  await other.see(/^another tab changed .*earlier-\d+\.sbsave$/);
  await other.click("Continue");
  await other.see(new RegExp(`^continued at tick ${tick}$`));
});
