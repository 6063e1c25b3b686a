// A benchmark, which no stage runs: docs/performance.md gives the command.
import { test } from "node:test";
import { Visit } from "./site.js";

test("the review of a match in the page, and the frames meanwhile", async (t) => {
  const visit = await Visit.begin(t);
  for (const map of ["trefoil", "snowflake", "labyrinth", "orrery"]) {
    const path = `${visit.scratch}/${map}.sbreplay`;
    const { beats } = JSON.parse(
      await visit.desktop(
        "sim",
        map,
        "--player=2=hard",
        "--player=3=hard",
        "--record",
        path,
        "--json",
      ),
    );
    const player = await visit.open();
    await player.screen("title");
    await player.click("Replays");
    const picker = player.page.waitForEvent("filechooser");
    await player.click("Open a file");
    await (await picker).setFiles(path);
    await player.screen("arrival");
    await player.click("Watch");
    await player.screen("replay");
    const [start, from] = [performance.now(), player.trace.length];
    await player.see(/^review explained/);
    const explained = performance.now() - start;
    await player.see(/^review done/);
    const slow = player.trace.slice(from).filter((line) => line.startsWith("slow "));
    t.diagnostic(
      `${map}, ${beats} beats: turning points in ${Math.round(explained)} ms, retry points in ` +
        `${Math.round(performance.now() - start)}; the longest frame took ` +
        `${Math.max(25, ...slow.map((line) => Number(line.slice(5))))}`,
    );
    await player.page.close();
  }
});
