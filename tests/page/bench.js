// Times the page in Chromium: node tests/page/bench.js PAGE.html [PEER.html]
// The page has Tetris first. The peer is any other game's page, whose processor time is measured too.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const STARTS = 21;
const PRESSES = 200;
const viewport = { width: 400, height: 700 };
const address = pathToFileURL(resolve(process.argv[2])).href;
/** A page that only draws on a canvas. */
const FLOOR = `data:text/html,<canvas></canvas><script>
  document.querySelector("canvas").getContext("2d").putImageData(new ImageData(1, 1), 0, 0);
</script>`;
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

async function open(url) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(watch);
  await page.goto(url);
  await page.waitForFunction(() => window.draws.length > 0);
  return page;
}

/** The seconds that all of the browser's processes have worked. */
async function processorTime() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Steers left and right, about seven times a second. Gives the browser's share of a core. */
async function play(page) {
  await page.keyboard.press("Enter");
  await page.waitForTimeout(2000);
  const began = performance.now();
  const before = await processorTime();
  for (let turn = 0; turn < PRESSES; turn++) {
    await page.waitForTimeout(100);
    await page.keyboard.press(turn % 2 ? "ArrowLeft" : "ArrowRight", { delay: 40 });
  }
  const seconds = (performance.now() - began) / 1000;
  return ((100 * ((await processorTime()) - before)) / seconds).toFixed(1);
}

async function timeOpening(url) {
  const page = await open(url);
  const time = await page.evaluate(() => window.draws[0]);
  await page.close();
  return time;
}

const starts = [];
const floors = [];
for (let turn = 0; turn < STARTS; turn++) {
  starts.push(await timeOpening(address));
  floors.push(await timeOpening(FLOOR));
}
console.log(`  opening to the first picture, median of ${STARTS}: ${share(starts, 0.5)} ms`);
console.log(`  the same for the floor: ${share(floors, 0.5)} ms`);

const page = await open(address);
console.log(`  processor in play: ${await play(page)} %`);
const { draws, presses } = await page.evaluate(() => ({ draws, presses }));
const waits = presses.slice(1).map((press) => draws.find((draw) => draw > press) - press);
console.log(
  `  key to canvas: median ${share(waits, 0.5)} ms, 99th percentile ${share(waits, 0.99)}`,
);
await page.close();

if (process.argv[3]) {
  const peer = await browser.newPage({ viewport });
  await peer.goto(pathToFileURL(resolve(process.argv[3])).href);
  console.log(`  the peer's processor in play: ${await play(peer)} %`);
}
await browser.close();
