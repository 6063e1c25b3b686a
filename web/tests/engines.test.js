// The same scenarios in Chromium, Firefox and WebKit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readDatabase } from "./database.js";
import { Desk, ENGINES, run, spiedSite } from "./engines.js";
import { winFirstLesson } from "./lesson.js";
import { until } from "./player.js";

const STARBEAT = String(process.env.STARBEAT);
const GOLDEN = join(import.meta.dirname, "../../tests/golden");

/** @type {(desk: Desk, ...words: string[]) => string} */
const desktop = (desk, ...words) => String(execFileSync(STARBEAT, words, { env: desk.env }));

/** @param {Desk} desk */
async function verifyGoldenReplays(desk) {
  const names = readdirSync(GOLDEN, { recursive: true, encoding: "utf8" });
  const replays = names.filter((name) => /^\d\/\w+\.sbreplay$/.test(name));
  assert(replays.length >= 5);
  for (const name of replays) {
    const printed = await desk.evaluate(
      async (base64) => {
        let lines = "";
        const script = new URL("starbeat.js", location.href).href;
        const program = await (
          await import(script)
        ).default({ print: (/** @type {string} */ line) => (lines += line) });
        program.FS.writeFile(
          "input",
          Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
        );
        program.callMain(["replay", "--verify", "--json", "input"]);
        return lines;
      },
      readFileSync(join(GOLDEN, name), "base64"),
    );
    const golden = readFileSync(join(GOLDEN, name.replace(".sbreplay", ".json")), "utf8");
    assert.equal(JSON.parse(printed).hash, JSON.parse(golden).hash);
  }
}

for (const engine of Object.keys(ENGINES)) {
  test(`${engine} plays, sounds, takes and gives files, and remembers`, async (t) => {
    const desk = await Desk.begin(t, engine);
    const serve = [STARBEAT, "serve", "--port=0", `--site=${spiedSite(t)}`];
    const address = await run(t, serve, desk.env).says(/http:\S+/);
    let player = await desk.open(address);
    await player.screen("title");
    await verifyGoldenReplays(desk);
    await winFirstLesson(player);
    assert(player.trace.includes("sound is heard"));
    await player.see(/^screen (results|campaign)/);
    await readDatabase(/** @type {any} */ (desk)); // which waits for what is being written

    player = await desk.open(address);
    await player.screen("title");
    assert(!player.widgets().has("Learn to play"));

    await desk.fillClipboard(`Try this: ${readFileSync(join(GOLDEN, "2/sharing/errand.code"))}`);
    await player.point({ x: 790, y: 240 });
    await player.press("Control+v");
    await player.screen("arrival");
    await player.click("Close");
    await player.see(/^screen title/);

    await player.click("Settings");
    await player.screen("settings");
    await player.click("Backup");
    await player.click("Restore");
    await desk.chooseFile(join(GOLDEN, "3/home.sbbackup"));
    await player.see(/^toast Restored: .* 6 new files/);

    await desk.keyboard.press("F5");
    await player.see(/^spy loaded/);
    await desk.resize(800, 480);
    await player.screen("title");
    assert(player.widgets().has("Continue"));
    for (const name of ["Play together", "Host", "Open a room", "Copy link"]) {
      await player.click(name);
    }
    assert.equal(await player.see(/^toast /), `toast Copied ${await desk.readClipboard()}`);

    // This comes last, since a browser then shows its downloads over the page.
    await player.click("Back");
    await player.click("Settings");
    await player.click("Backup");
    await player.click("Back up");
    const backup = join(desk.downloads, "starbeat.sbbackup");
    const isPartial = (/** @type {string} */ name) => /\.(part|\w+download)$/.test(name);
    await until(
      () =>
        existsSync(backup) &&
        statSync(backup).size > 0 &&
        !readdirSync(desk.downloads).some(isPartial),
    );
    assert.match(desktop(desk, "backup", "--restore", backup), /7 of its files were new/);
  });
}

test("all three play in one room, and agree", async (t) => {
  const desks = [];
  for (const engine of Object.keys(ENGINES)) {
    desks.push(await Desk.begin(t, engine));
  }
  const seats = [1, 2, 3].map((faction) => `--player=${faction}=remote`);
  const room = [
    "--beats=60",
    "--speed=2",
    "--headless",
    "--json",
    "--port=0",
    `--site=${spiedSite(t)}`,
  ];
  const host = run(t, [STARBEAT, "host", "trefoil", ...seats, ...room], desks[0].env);
  const link = await host.says(/http:\S+/);
  const players = [];
  for (const desk of desks) {
    players.push(await desk.open(link, [640, 400]));
  }
  await Promise.all(
    players.map(async (player, i) => {
      await player.see(/^screen match/);
      await player.press("e", "u");
      await player.see(new RegExp(`^faction ${i + 1} upgraded star`));
      await player.see(/^room ends agreed at tick 1440/);
    }),
  );
  await host.says(/"hash"/);
});
