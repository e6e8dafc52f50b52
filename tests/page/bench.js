// Times the page in Chromium: node tests/page/bench.js PAGE.html, where the page has Tetris first.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const STARTS = 11;
const PRESSES = 200;
const address = pathToFileURL(resolve(process.argv[2])).href;
const browser = await launch();
const sorted = (times) => times.toSorted((a, b) => a - b);
const share = (times, part) => sorted(times)[Math.floor(times.length * part)].toFixed(1);

/** Runs in the page: notes when the canvas is drawn on, and when each key goes down. */
function watch() {
  Object.assign(window, { draws: [], presses: [] });
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    put.apply(this, args);
    window.draws.push(performance.now());
  };
  addEventListener("keydown", (event) => window.presses.push(event.timeStamp));
}

async function open() {
  const page = await browser.newPage({ viewport: { width: 400, height: 700 } });
  await page.addInitScript(watch);
  await page.goto(address);
  await page.waitForFunction(() => window.brickconsole && window.draws.length > 0);
  return page;
}

const starts = [];
for (let turn = 0; turn < STARTS; turn++) {
  const page = await open();
  starts.push(await page.evaluate(() => window.draws[0]));
  await page.close();
}
console.log(`Opening to the first picture, median of ${STARTS}: ${share(starts, 0.5)} ms`);

const page = await open();
await page.keyboard.press("Enter");
for (let turn = 0; turn < PRESSES; turn++) {
  await page.waitForTimeout(70);
  await page.keyboard.press(turn % 2 ? "ArrowLeft" : "ArrowRight", { delay: 30 });
}
const { draws, presses } = await page.evaluate(() => ({ draws, presses }));
const waits = presses.slice(1).map((press) => draws.find((draw) => draw > press) - press);
console.log(`Key to canvas: median ${share(waits, 0.5)} ms, 99th percentile ${share(waits, 0.99)}`);
await browser.close();
