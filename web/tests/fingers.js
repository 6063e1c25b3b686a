// Gestures on a touch screen, beyond a tap.
import { until } from "./player.js";

/** @typedef {{x: number, y: number}} Place */

/** The phone that the game is laid out for, upright and on its side. */
export const UPRIGHT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 390 } };

const STEPS = 5;

/**
 * Puts a finger down at the start of each stroke, moves all to their ends, and lifts them.
 * @param {import("./player.js").Player} player
 * @param {[Place, Place][]} strokes
 */
export async function drag(player, ...strokes) {
  const tools = await player.page.context().newCDPSession(player.page);
  for (let step = 0; step <= STEPS; step++) {
    const touchPoints = strokes.map(([from, to], id) => ({
      id,
      x: from.x + ((to.x - from.x) * step) / STEPS,
      y: from.y + ((to.y - from.y) * step) / STEPS,
    }));
    await tools.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
    await player.frames(2);
  }
  await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.frames(3);
  await tools.detach();
}

/**
 * Swipes the part of the screen that scrolls until a widget is in sight, and taps that.
 * @param {import("./player.js").Player} player
 * @param {string} name
 */
export async function scrollAndTap(player, name) {
  await until(async () => {
    const at = player.widgets().get("Scroll");
    if (at && !player.widgets().has(name)) {
      await drag(player, [at, { x: at.x, y: at.y - 100 }]);
    }
    return player.widgets().has(name);
  });
  await player.click(name);
}
