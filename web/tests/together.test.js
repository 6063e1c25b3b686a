// The browser and the desktop in one room, on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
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
  // The code is in the path, as in a link that somebody has made from the one for a desktop.
  visit.address = (await host(/ws:\S+/)).replace("ws://127.0.0.1", "http://desktop.test") + ").";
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

/**
 * Opens a room from the menus, on a server of its own.
 * @param {import("node:test").TestContext} t
 */
async function hostInBrowser(t) {
  const visit = await Visit.begin(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const server = await start(t, visit, "serve", "--port=0", `--site=${SITE}`)(/ws:\S+/);
  visit.address = `${server.replace("ws", "http")}/`;
  /** @type {string[]} */
  const asked = [];
  visit.browser.on("request", (request) => asked.push(request.url().split("#")[0]));
  visit.browser.on("page", (page) => page.on("websocket", (socket) => asked.push(socket.url())));
  const player = await visit.open();
  await player.screen("title");
  for (const name of ["Play together", "Host", "Open a room", "Copy link"]) {
    await player.click(name);
  }
  const link = (await player.see(/^toast Copied /)).split(" ")[2];
  const code = link.split("#")[1];
  t.after(() => assert(asked.includes(`${server}/`) && !asked.join().includes(code)));
  return { visit, player, link, code };
}

test("a room outlives its host's reloads, and another tab takes the lead", async (t) => {
  const { visit, player: host, link, code } = await hostInBrowser(t);
  await host.page.goto(`${visit.address}licences.txt`);
  const desktop = start(t, visit, "join", link, "--headless", "--name=Ann", "--as=idle");
  await until(() => readdirSync(visit.scratch).includes("starbeat"));
  await host.page.goBack();
  await host.see(/^widget .* Start$/);
  const guest = await visit.open(`#${code}`);
  await guest.screen("lobby");
  await desktop(/Guest \d has joined/);
  await guest.picture("lobby-guest");
  await host.click("Start");
  await host.screen("match");
  await guest.screen("match");
  await host.page.goto(`${visit.address}licences.txt`);
  await guest.see(/^toast .* now runs the room$/);
  await guest.picture("room-host-away");
  await host.page.goBack();
  await guest.see(/^toast Host now runs the room$/);
  await host.see(/^widget .* Attack$/);
  await host.page.reload();
  await guest.see(/^toast Host is back$/);
  await host.see(/^screen match/);
  await host.frames(3);
  await host.press("e");
  await host.see(/^selected [1-9]/);
});

test("a browser hosts, and its messages drive the match once it is hidden", async (t) => {
  const { visit, player, link } = await hostInBrowser(t);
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
  await guest(/Guest 1 now runs the room/);
});

test("leaving a linked room leads to the title, at the server's own address", async (t) => {
  const visit = await Visit.begin(t);
  const host = start(t, visit, "host", ...LOBBY);
  const [address, code] = (await host(/http:\S+/)).split("#");
  visit.address = address;
  const player = await visit.open(`#${code}`);
  await player.see(/^widget .* Your seat$/);
  await player.page.evaluate(() => Reflect.set(window, "stayed", true));
  await player.click("Back");
  await player.screen("title");
  assert(await player.page.evaluate(() => "stayed" in window));
  assert.equal(player.page.url(), `${address}?trace`);
});

test("a browser that runs out of memory is seen to be away", async (t) => {
  const visit = await Visit.begin(t);
  const host = start(t, visit, "host", ...LOBBY);
  const [address, code] = (await host(/http:\S+/)).split("#");
  visit.address = address;
  await visit.browser.addInitScript(exposeHeap);
  const player = await visit.open(`#${code}`);
  await player.see(/^widget .* Your seat$/);
  await player.page.evaluate(starve, 0);
  await player.page.setViewportSize({ width: 1600, height: 960 });
  await player.see(/^stopped: /);
  await host(/ is away/);
});
