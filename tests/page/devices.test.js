// Keys, fingers, pads, the canvas and sound.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as rig from "./rig.js";

const { exported, inMode, open, phone, profile, type, until } = rig;

/** The leftmost column in which Tetris has a brick. */
const leftEdge = (frame) => Math.min(...frame.field.map((row) => `${row}#`.indexOf("#")));
const rightEdge = (frame) => Math.max(...frame.field.map((row) => row.lastIndexOf("#")));
const hasLanded = (frame) => frame.field[19].includes("#");

async function tetris(context) {
  const page = await open(exported("tetris"), context);
  await type(page, "Enter");
  await until(page, (frame) => frame.mode === "playing" && leftEdge(frame) < 10);
  return page;
}

test("a held key repeats, and its release counts though Shift has changed its symbol", async () => {
  const page = await tetris();
  await page.keyboard.down("KeyA");
  await until(page, (frame) => leftEdge(frame) === 0);
  await page.keyboard.down("Shift");
  await page.keyboard.up("KeyA");
  await page.keyboard.up("Shift");
  await type(page, "ArrowRight ArrowRight KeyA");
  await until(page, (frame) => leftEdge(frame) === 1);
});

test("a key with Ctrl is the browser's", async () => {
  const page = await tetris();
  await type(page, "Control+ArrowDown KeyP");
  assert.ok(!hasLanded(await inMode(page, "paused")));
});

/** Fingers, at places of the shell's design, whose size and top left corner are given. */
async function fingers(page, [left, width, height]) {
  const session = await page.context().newCDPSession(page);
  const screen = page.viewportSize();
  const scale = Math.min(screen.width / width, screen.height / height);
  const point = ([x, y], id) => ({
    id,
    x: screen.width / 2 + (x - left - width / 2) * scale,
    y: screen.height / 2 + (y - height / 2) * scale,
  });
  const send = (type, places) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(point) });
  return {
    land: (...places) => send("touchStart", places),
    slide: (...places) => send("touchMove", places),
    lift: () => send("touchEnd", []),
  };
}

const SHAPES = {
  upright: {
    device: phone(390, 750),
    design: [0, 400, 700],
    buttons: { start: [164, 546], left: [46, 615], right: [134, 615], down: [90, 659] },
  },
  sideways: {
    device: phone(844, 370, 2.625),
    design: [-260, 920, 546],
    buttons: { start: [560, 80], left: [-194, 330], right: [-46, 330], down: [-120, 404] },
  },
};

for (const [name, { device, design, buttons }] of Object.entries(SHAPES)) {
  test(`on a phone held ${name}, a finger slides across the d-pad and a second one joins`, async () => {
    const page = await open(exported("tetris"), await profile(device));
    const { land, slide, lift } = await fingers(page, design);
    const { start, left, right, down } = buttons;
    await land(start);
    await lift();
    await inMode(page, "playing");
    await land(left);
    await until(page, (frame) => leftEdge(frame) === 0);
    for (let x = left[0]; x <= right[0]; x += 8) await slide([x, left[1] + 10]);
    assert.ok(!hasLanded(await until(page, (frame) => rightEdge(frame) === 9)));
    await land(right, down);
    // The piece drops, and the first finger takes the next one to the wall too.
    await until(
      page,
      (frame) => hasLanded(frame) && frame.field.slice(0, 9).some((row) => row[9] === "#"),
    );
  });

  test(`on a phone held ${name}, it fills the screen pixel for pixel, and stays put`, async () => {
    const page = await open(exported("tetris"), await profile(device));
    const { land, slide, lift } = await fingers(page, design);
    await land([180, 200], [220, 260]);
    for (let step = 0; step < 150; step += 15)
      await slide([180 - step, 200 - step], [220 + step, 260]);
    await lift();
    const seen = await page.evaluate(() => {
      const { width, height } = document.querySelector("canvas");
      return { width, height, zoom: visualViewport.scale, scroll: scrollX + scrollY };
    });
    const pixels = (side) => Math.round(device.viewport[side] * device.deviceScaleFactor);
    assert.deepEqual(seen, {
      width: pixels("width"),
      height: pixels("height"),
      zoom: 1,
      scroll: 0,
    });
  });
}

test("a finger's first tap on a cell points, and its second opens it", async () => {
  const page = await open(exported("minesweeper"), await profile(phone(400, 700)));
  await type(page, "Enter");
  const before = await inMode(page, "playing");
  await page.touchscreen.tap(70, 104);
  const pointed = await until(page, (frame) => String(frame.cursor) === "1,2");
  assert.deepEqual(pointed.field, before.field);
  await page.touchscreen.tap(70, 104);
  await until(page, (frame) => frame.field[2][1] !== before.field[2][1]);
});

test("the mouse presses the shell's buttons", async () => {
  const page = await open(exported("tetris"));
  await page.mouse.click(164, 546);
  await inMode(page, "playing");
});

// Chromium can't be given a pad from outside, so this stands in for `getGamepads`.
test("a pad plays, and unplugging it pauses", async () => {
  const page = await open(exported("tetris"));
  const hold = (button, axis = 0) =>
    page.evaluate(
      async ([button, axis]) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ value: Number(i === button) }));
        const pad = { index: 0, id: "Pad (1234)", mapping: "standard", buttons, axes: [axis, 0] };
        navigator.getGamepads = () => [pad, null];
        dispatchEvent(new Event("gamepadconnected"));
        await new Promise(requestAnimationFrame);
      },
      [button, axis],
    );
  await hold(9);
  await rig.says(page, "Pad is connected.");
  await inMode(page, "playing");
  await hold(14);
  await until(page, (frame) => leftEdge(frame) === 0);
  await hold(-1, 1);
  await until(page, (frame) => rightEdge(frame) === 9);
  await page.evaluate(() => (navigator.getGamepads = () => []));
  await inMode(page, "paused");
});

/** Counts the calls of a method from now on, as `window.calls`. */
const countCalls = (page, type, method) =>
  page.evaluate(
    ([type, method]) => {
      const real = window[type].prototype[method];
      window.calls = [];
      window[type].prototype[method] = function (...args) {
        window.calls.push(this);
        return real.apply(this, args);
      };
    },
    [type, method],
  );

test("a hidden tab pauses, and then nothing wakes the console or draws", async () => {
  const page = await tetris();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await inMode(page, "paused");
  await page.evaluate(() => {
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  // The last cells fade and the last sound ends, and then it stays still.
  await countCalls(page, "Worker", "postMessage");
  let stillFor = 0;
  for (let turn = 0; stillFor < 5; turn++) {
    assert.ok(turn < 40, "it never rests");
    await page.waitForTimeout(500);
    stillFor = (await page.evaluate(() => window.calls.splice(0).length)) ? 0 : stillFor + 1;
  }
});

test("a game's sounds are played, until it is muted", async () => {
  const page = await tetris();
  await countCalls(page, "AudioBufferSourceNode", "start");
  await type(page, "ArrowDown");
  await page.waitForFunction(() =>
    window.calls.some((source) => source.buffer.getChannelData(0).some((sample) => sample > 0.05)),
  );
  await type(page, "KeyM KeyP");
  await inMode(page, "paused");
  await rig.stored(page);
  await page.reload();
  await rig.started(page);
  await countCalls(page, "AudioBufferSourceNode", "start");
  await type(page, "KeyP Enter ArrowDown");
  await until(page, hasLanded);
  assert.equal(await page.evaluate(() => window.calls.length), 0);
});

test("it goes to full screen", async () => {
  const page = await open(exported("tetris"));
  await rig.choose(page, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("Alt+Enter goes to full screen and back", async () => {
  const page = await open(exported("tetris"));
  await type(page, "Alt+Enter");
  await page.waitForFunction(() => document.fullscreenElement);
  await type(page, "Alt+Enter");
  await page.waitForFunction(() => !document.fullscreenElement);
});
