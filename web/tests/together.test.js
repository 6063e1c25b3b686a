// The browser and the desktop in one room, on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { exposeHeap, starve } from "./heap.js";
import { until } from "./player.js";
import { PHONE, SITE, Visit } from "./site.js";

/**
 * Starts the desktop game, and returns a way to wait for something that it prints.
 * @param {import("node:test").TestContext} t
 * @param {Visit} visit
 * @param {string[]} words
 */
function start(t, visit, ...words) {
  const env = { ...process.env, XDG_DATA_HOME: visit.scratch };
  const child = spawn(String(process.env.STARBEAT), words, { env, timeout: 300000 });
  t.after(() => child.kill());
  let printed = "";
  child.stdout.on("data", (text) => (printed += text));
  child.stderr.on("data", (text) => (printed += text));
  return async (/** @type {RegExp} */ pattern) =>
    (
      await until(
        () => pattern.exec(printed),
        () => printed,
      )
    )[0];
}

const HASH = /"hash": ?"\w+"/;
const LOBBY = [
  "trefoil",
  "--player=2=remote",
  "--player=3=remote",
  "--headless",
  "--port=0",
  `--site=${SITE}`,
];

test("a desktop's link opens on a phone at a plain http address, and three agree", async (t) => {
  const args = ["--no-proxy-server", "--host-resolver-rules=MAP desktop.test 127.0.0.1"];
  const visit = await Visit.begin(t, { ...PHONE, args });
  const match = ["trefoil", "--player=2=remote", "--player=3=remote", "--beats=40", "--speed=4"];
  const room = ["--swarm=10", "--headless", "--json", "--port=0", `--site=${SITE}`];
  const host = start(t, visit, "host", ...match, ...room);
  visit.address = (await host(/http:\S+/)).replace("127.0.0.1", "desktop.test") + ").";
  const player = await visit.open();
  await player.see(/^widget .* Your seat$/);
  await player.picture("upright-lobby");
  const guest = start(t, visit, "join", await host(/ws:\S+/), "--headless", "--json");
  await player.see(/^screen match/);
  await player.see(/^widget .* Select all$/); // the bar for fingers, before any has touched
  await player.picture("upright-room");
  await player.see(/^room ends agreed/);
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  assert.equal(await guest(HASH), await host(HASH));
});

test("a browser hosts, and its messages drive the match once it is hidden", async (t) => {
  const visit = await Visit.begin(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const server = await start(t, visit, "serve", "--port=0", `--site=${SITE}`)(/ws:\S+/);
  visit.address = `${server.replace("ws", "http")}/`;
  const player = await visit.open();
  await player.screen("title");
  for (const name of ["Play together", "Host", "Open a room", "Copy link"]) {
    await player.click(name);
  }
  const link = (await player.see(/^toast Copied /)).split(" ")[2];
  const guest = start(t, visit, "join", link, "--headless", "--json");
  await player.see(/^toast Guest 1 has joined$/);
  await player.picture("lobby");
  await player.click("Start");
  await player.screen("match");
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    for (let timer = window.setTimeout(() => {}); timer > 0; timer--) {
      clearInterval(timer);
    }
    console.log("hidden");
  });
  await player.see(/^hidden$/);
  await player.page.keyboard.press("4");
  await player.see(/^faction 2 (built|upgraded) star/);
  await player.page.close();
  assert.match(await guest(/At beat .*/), /the host has gone/);
  await guest(HASH);
});

test("leaving a linked room leads to the title, at the server's own address", async (t) => {
  const visit = await Visit.begin(t);
  const host = start(t, visit, "host", ...LOBBY);
  visit.address = await host(/http:\S+/);
  const player = await visit.open();
  await player.see(/^widget .* Your seat$/);
  await player.page.evaluate(() => Reflect.set(window, "stayed", true));
  await player.click("Back");
  await player.screen("title");
  assert(await player.page.evaluate(() => "stayed" in window));
  assert.equal(new URL(player.page.url()).pathname, "/");
});

test("a browser that runs out of memory gives up its seat", async (t) => {
  const visit = await Visit.begin(t);
  const host = start(t, visit, "host", ...LOBBY);
  visit.address = await host(/http:\S+/);
  await visit.browser.addInitScript(exposeHeap);
  const player = await visit.open();
  await player.see(/^widget .* Your seat$/);
  await player.page.evaluate(starve, 0);
  await player.page.setViewportSize({ width: 1600, height: 960 });
  await player.see(/^stopped: /);
  await host(/ has left/);
});
