// The first lesson, won with the mouse and the keys.
import { until } from "./player.js";

/**
 * @param {import("./player.js").Player} player
 * @param {string} selectAll the key
 */
export async function winFirstLesson(player, selectAll = "e") {
  await player.click("Learn to play");
  await player.see(/^lesson Select/);
  await player.clickStar(0);
  await player.see(/^lesson Send/);
  await player.clickStar(1, "right");
  for (let i = 0; i < 3; i++) await player.click("Speed");
  await player.see(/^lesson Upgrade/);
  await player.press(selectAll);
  await player.clickStar(1, "right");
  await player.see(/^lesson Just enough/);
  await player.picture("lesson");
  await until(async () => {
    await player.press(selectAll);
    await player.clickStar(2, "right");
    await player.frames(30);
    return player.trace.some((line) => line.startsWith("finale "));
  });
}
