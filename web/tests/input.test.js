// What only a browser does to input: it cancels touches, and has a text field of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./player.js";
import { PHONE, Visit } from "./site.js";

test("a touch that the system cancels does nothing", async (t) => {
  const visit = await Visit.begin(t, PHONE);
  const player = await visit.open();
  const tools = await visit.browser.newCDPSession(player.page);
  const cancel = async (/** @type {({x: number, y: number} | undefined)[]} */ ...path) => {
    for (const [i, at] of path.entries()) {
      assert(at);
      const type = i ? "touchMove" : "touchStart";
      await tools.send("Input.dispatchTouchEvent", { type, touchPoints: [at] });
    }
    await tools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await player.frames(5);
  };
  const star = (/** @type {number} */ id) => {
    const words = String(player.trace.findLast((line) => line.startsWith(`star ${id} `))).split(
      " ",
    );
    return { x: Number(words[2]), y: Number(words[3]) };
  };
  await player.screen("title");
  await cancel(player.widgets().get("Settings"));
  await player.click("Learn to play");
  await player.screen("match");
  await player.clickStar(0);
  await player.see(/^lesson Send/);
  await cancel(star(2));
  await cancel(star(0), star(1));
  await cancel(player.widgets().get("Menu"));
  assert.deepEqual(
    player.trace.filter((line) => /^(order|paused|screen (pause|settings))/.test(line)),
    [],
  );
  await player.clickStar(1);
  await player.see(/^order build/);
});

test("Home, End, the arrows, Delete and selecting work in a field", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open();
  await player.screen("title");
  await player.click("Editor");
  await player.screen("editor");
  await player.click("New");
  await player.click("Random");
  await player.screen("editor");
  await player.click("Save as");
  await player.screen("dialog");
  await until(() => player.page.evaluate(() => document.activeElement?.id === "field"));
  const { keyboard } = player.page;
  await keyboard.type("xone-two-six");
  await player.press("Home", "Delete", "a", "End", "Shift+ArrowLeft", "Shift+ArrowLeft", "e");
  await player.press("ArrowLeft", "PageUp", "b", "Shift+End", "Delete", "Control+ArrowLeft", "z");
  await player.press("Enter");
  await player.see(/^toast Saved zaone-two-sb\./);
});

test("the browser keeps its own keys, and the editor has those of editing", async (t) => {
  const visit = await Visit.begin(t);
  const player = await visit.open();
  const taken = () =>
    player.page.evaluate(() =>
      [
        "F1",
        "F5",
        "F11",
        "ctrl+r",
        "ctrl+l",
        "ctrl+=",
        "meta+5",
        "ctrl+s",
        "meta+z",
        "ArrowUp",
      ].filter((name) => {
        const [key, modifier] = name.split("+").reverse();
        const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
        const how = {
          key,
          code,
          ctrlKey: modifier === "ctrl",
          metaKey: modifier === "meta",
          cancelable: true,
          bubbles: true,
        };
        let reached = false;
        document.body.addEventListener("keydown", () => (reached = true), { once: true });
        document.body.dispatchEvent(new KeyboardEvent("keydown", how));
        document.body.dispatchEvent(new KeyboardEvent("keyup", how));
        return reached;
      }),
    );
  await player.screen("title");
  assert.deepEqual(await taken(), ["ArrowUp"]);
  await player.click("Editor");
  await player.screen("editor");
  assert.deepEqual(await taken(), ["ctrl+s", "meta+z", "ArrowUp"]);
});

test("the whole page fills the screen until the browser leaves it, and a match keeps it lit", async (t) => {
  const visit = await Visit.begin(t);
  await visit.browser.addInitScript(() => {
    const request = async () => {
      console.log("lit");
      return { release: () => console.log("unlit") };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const player = await visit.open("#play=duet");
  const filling = () => player.page.evaluate(() => document.fullscreenElement?.tagName ?? "none");
  await player.screen("match");
  for (let round = 0; round < 2; round++) {
    await player.press("o");
    await until(async () => (await filling()) === "HTML");
    await player.page.evaluate(() => document.exitFullscreen());
    await player.frames(3);
  }
  await player.press("Space");
  await player.see(/^lit$/);
  await player.press("Space");
  await player.see(/^unlit$/);
  assert.equal(await filling(), "none");
});
