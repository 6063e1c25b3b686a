// The sparring bots still speak the protocol. They are tested here, where there is a Node.js.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL("../../tools/league/bots/", import.meta.url));

for (const file of readdirSync(folder).filter((name) => name.endsWith(".mjs"))) {
  test(`${file} beats Easy, with terrain and without`, () => {
    const bot = `bot:'${process.execPath}' '${folder}${file}'`;
    const options = ["--map", "duet", "--map", "hedge", "--seeds", "1", "--json"];
    const output = execFileSync(process.env.STARBEAT ?? "", [
      "tournament",
      bot,
      "easy",
      ...options,
    ]);
    /** @type {{players: {player: string, wins: number}[], results: {faults: unknown[]}[]}} */
    const report = JSON.parse(output.toString());
    assert.deepEqual(
      report.results.flatMap((result) => result.faults),
      [],
    );
    assert.equal(report.players.find(({ player }) => player === bot)?.wins, 4);
  });
}
