// A phone, upright and on its side. The pictures are there to be looked at.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { drag, scrollAndTap, SIDEWAYS, UPRIGHT } from "./fingers.js";
import { until } from "./player.js";
import { PHONE, Visit } from "./site.js";

/**
 * @param {import("./player.js").Player} player
 * @param {string} screen
 */
async function inspect(player, screen) {
  await player.screen(screen);
  const { width, height } = player.page.viewportSize() ?? PHONE.viewport;
  for (const [name, { x, y }] of player.widgets()) {
    assert(x > 0 && x < width && y > 0 && y < height, `${name} is off the ${screen} screen`);
  }
  await player.picture(`${width < height ? "upright" : "sideways"}-${screen}`);
}

test("every screen fits a dense phone, and a match turns with it", async (t) => {
  const visit = await Visit.begin(t, { ...PHONE, deviceScaleFactor: 1.5 });
  const player = await visit.open();
  await inspect(player, "title");
  // The processor draws here, and so only a pixel to the point.
  assert.equal(await player.page.evaluate(() => document.querySelector("canvas")?.width), 390);
  for (const name of ["Campaign", "Skirmish", "Lessons", "Settings"]) {
    await player.click(name);
    await inspect(player, name.toLowerCase());
    await player.click("Back");
    await player.screen("title");
  }
  await player.click("Learn to play");
  await player.see(/^screen match/);
  await player.clickStar(0);
  await player.see(/^lesson Send/);
  await player.clickStar(1);
  await player.see(/^lesson Build/);
  await player.click("Help");
  await player.see(/^screen help/);
  await player.picture("upright-help");
  await player.point({ x: 100, y: 100 });
  await inspect(player, "match");
  await player.page.setViewportSize({ width: 780, height: 390 });
  await player.see(/^window 780 390/);
  await player.picture("sideways-match");
  await player.click("Menu");
  await inspect(player, "pause");
});

test("the editor takes a name from the on-screen keyboard, analyses, and keeps the map", async (t) => {
  const visit = await Visit.begin(t, PHONE);
  const player = await visit.open();
  await player.screen("title");
  await player.click("Editor");
  await player.screen("editor");
  await player.click("New");
  await player.click("Random");
  await inspect(player, "editor");
  await player.click("Save as");
  await inspect(player, "dialog");
  assert(await player.page.evaluate(() => document.activeElement?.id === "field"));
  // Such a keyboard sends no keys: it composes a word, and may then correct it.
  const tools = await visit.browser.newCDPSession(player.page);
  await tools.send("Input.imeSetComposition", { text: "звз", selectionStart: 3, selectionEnd: 3 });
  await player.page.keyboard.insertText("звезда");
  await player.page.keyboard.type("-12");
  await player.press("Backspace", "Enter");
  await player.see(/^toast Saved звезда-1\./);
  await until(() => player.page.evaluate(() => document.activeElement?.id !== "field"));
  const linked = await visit.open("#play=звезда-1");
  await linked.screen("match");
  await linked.page.close();
  await player.click("Open");
  await inspect(player, "open");
  await player.click("Or type a path");
  await player.page.keyboard.insertText("/share/starbeat/maps/first-light.ini");
  await player.press("Enter");
  await player.screen("editor");
  await player.click("Analyze");
  await player.see(/^analysis .*\d/);
  await player.picture("upright-analysis");
});

for (const [posture, phone, centre] of /** @type {const} */ ([
  ["upright", UPRIGHT, { x: 195, y: 332 }],
  ["sideways", SIDEWAYS, { x: 332, y: 227 }],
])) {
  test(`a map is drawn, analysed and shared by touch alone, ${posture}`, async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const visit = await Visit.begin(t, { ...phone, permissions });
    const player = await visit.open();
    const at = (/** @type {number} */ x, /** @type {number} */ y) => ({
      x: centre.x + x,
      y: centre.y + y,
    });
    await player.screen("title");
    await player.click("Editor");
    await player.screen("editor");
    await scrollAndTap(player, "Rotate 2");
    await player.point(at(-110, 0));
    await player.click("Blue");
    await player.point(at(-40, -70));
    await drag(player, [at(-40, -70), at(-30, -90)]);
    await player.click("Wall");
    await drag(player, [at(-50, 30), at(-50, 80)]);
    await drag(player, [at(-110, 0), at(-90, 10)], [at(110, 0), at(90, 10)]);
    await player.picture(`${posture}-drawn`);

    await player.click("Analyze");
    await player.see(/^analysis .*\d/);
    await player.picture(`${posture}-analysed`);
    await player.click("Share");
    await scrollAndTap(player, "Copy link");
    await player.see(/^toast The link is copied/);
    const link = await player.page.evaluate(() => navigator.clipboard.readText());
    const code = join(visit.scratch, "code.txt");
    writeFileSync(code, link);
    const [map] = JSON.parse(visit.desktop("map", "check", code, "--json"));
    assert.equal(map.stars.length, 4);
    assert.equal(map.walls.length, 2);
    const friend = await visit.open(new URL(link).hash);
    await friend.screen("arrival");
    await friend.click("Play");
    await friend.screen("match");
  });
}

test("a page that nobody touches is painted no more, until somebody does", async (t) => {
  const visit = await Visit.begin(t, UPRIGHT);
  await visit.browser.addInitScript(() => {
    const context = CanvasRenderingContext2D.prototype;
    context.putImageData = new Proxy(context.putImageData, {
      apply(paint, target, values) {
        console.log("painted");
        return Reflect.apply(paint, target, values);
      },
    });
  });
  const player = await visit.open();
  await player.screen("title");
  await player.click("Campaign");
  await player.see(/^painted$/);
  await player.see(/^at rest$/);
  await player.frames(30);
  assert(player.trace.lastIndexOf("painted") < player.trace.lastIndexOf("at rest"));
  const before = player.widgets().get("first-light");
  assert(before);
  await drag(player, [before, { x: before.x - 20, y: before.y - 30 }]);
  await player.see(/^stirred$/);
  await player.see(/^painted$/);
  assert.notDeepEqual(player.widgets().get("first-light"), before);
});

test("a map of one's own is renamed, shared and deleted by touch", async (t) => {
  const visit = await Visit.begin(t, PHONE);
  const player = await visit.open(`#map=${visit.desktop("map", "share", "duet")}`);
  await player.screen("arrival");
  for (const name of ["Close", "Skirmish", "map 1", "More", "Rename"]) {
    await player.click(name);
  }
  await until(() => player.page.evaluate(() => document.activeElement?.id === "field"));
  await player.press("End", "2", "Enter");
  await player.see(/^toast Renamed/);
  await player.picture("own-map");
  for (const name of ["More", "Share", "Copy link"]) {
    await player.click(name);
  }
  await player.see(/^toast The link is copied/);
  for (const name of ["More", "Delete", "Delete"]) {
    await player.click(name);
  }
  await player.see(/^toast Deleted/);
  assert(!player.widgets().has("More"));
});
