// A benchmark, which no stage runs: docs/performance.md gives the command.
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Visit } from "./site.js";

test("the longest frame after each input, with a million troops", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open();

  /**
   * @param {string} name
   * @param {() => Promise<unknown>} act
   */
  async function measure(name, act) {
    const from = player.trace.length;
    await act();
    await sleep(500);
    const slow = player.trace.slice(from).filter((line) => line.startsWith("slow "));
    t.diagnostic(`${name}: ${Math.max(25, ...slow.map((line) => Number(line.slice(5))))} ms`);
  }

  /**
   * @param {string} widget
   * @param {string} screen
   */
  const open = (widget, screen) =>
    measure(widget, () => player.click(widget).then(() => player.screen(screen)));

  await measure("Starting", () => player.screen("title"));
  await measure("No input, at the title", () => sleep(1000));
  for (const name of ["Campaign", "Skirmish"]) {
    await open(name, name.toLowerCase());
    await player.press("Escape");
    await player.screen("title");
  }
  await open("A million troops", "match");
  await player.press("f");
  await measure("No input, in the match", () => sleep(2000));
  await player.press("e");
  await measure("The forecast", () => player.page.mouse.move(400, 240, { steps: 20 }));
  await measure("An order to all", () => player.clickStar(4, "right"));
  await measure("Saving", () => player.press("k").then(() => player.see(/^toast Saved/)));
  await player.press("Escape");
  await player.screen("pause");
  await open("Save and quit", "title");
  await open("Continue", "match");
});
