// A benchmark, which no stage runs: docs/performance.md gives the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Visit } from "./site.js";

const ROUNDS = 5;
const MATCH = ["sim", "trefoil", "--swarm=200", "--beats=600", "--threads=1", "--simd=128"];

/** @param {() => string | Promise<string>} play */
async function time(play) {
  const start = performance.now();
  const result = JSON.parse(await play());
  return { ...result, milliseconds: (performance.now() - start) / result.ticks };
}

test("one match on the 128-bit path, in the browser and natively in turn", async (t) => {
  const visit = await Visit.begin(t);
  for (let round = 0; round < ROUNDS; round++) {
    const web = await time(() => visit.command([...MATCH, "--json"]));
    const native = await time(() => visit.desktop(...MATCH, "--json"));
    assert.equal(web.hash, native.hash);
    t.diagnostic(
      `${Math.round(web.troop_ticks / web.ticks)} troops on average, ${web.peak_troops} at most: ` +
        `${web.milliseconds.toFixed(2)} ms a tick against ${native.milliseconds.toFixed(2)}, ` +
        `${(web.milliseconds / native.milliseconds).toFixed(2)} times`,
    );
  }
});
