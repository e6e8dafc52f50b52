// The console's menus, with the page's own storage and downloads behind them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as rig from "./rig.js";

const { exported, inMode, open, phone, profile, says, type, until } = rig;

/** The colour at the top right of the glass, on a canvas of 400×700. */
const glass = (page) =>
  page.evaluate(() => {
    const pen = document.querySelector("canvas").getContext("2d");
    return String(pen.getImageData(366, 52, 1, 1).data);
  });

test("a finger changes a setting, and it lasts through a reload", async () => {
  const page = await open(exported("tetris"), await profile(phone(400, 700, 1)));
  const before = await glass(page);
  await page.touchscreen.tap(356, 546);
  await says(page, "All games");
  await page.touchscreen.tap(100, 301);
  await says(page, "Theme");
  await page.touchscreen.tap(250, 102);
  await page.touchscreen.tap(250, 102);
  await says(page, "Backlit");
  const after = await glass(page);
  assert.notEqual(after, before);
  await rig.stored(page);
  await page.reload();
  await rig.started(page);
  assert.equal(await glass(page), after);
});

test("after a reload, a record can be watched and saved as a GIF", async () => {
  const page = await open(exported("tetris"));
  await type(page, "Space Enter");
  await inMode(page, "playing");
  while ((await rig.frame(page)).mode !== "lost") await type(page, "ArrowUp");
  const { score } = await rig.frame(page);
  await says(page, "New record!");
  await rig.stored(page);
  await page.reload();
  await rig.started(page);

  await type(page, "Escape ArrowDown ArrowDown ArrowDown Enter Enter Enter");
  await until(page, (frame) => frame.mode === "lost" && frame.score === score);
  const download = page.waitForEvent("download");
  await type(page, "Escape ArrowDown ArrowDown ArrowDown Enter");
  const gif = readFileSync(await (await download).path());
  assert.deepEqual([gif.toString("latin1", 0, 6), gif.at(-1)], ["GIF89a", 0x3b]);
});
