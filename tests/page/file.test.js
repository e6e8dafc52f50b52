// The page as a file: what it needs, and what it gives a script.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import * as rig from "./rig.js";

const { exported, inMode, open, type } = rig;
const run = (page, tape) => page.evaluate((tape) => window.brickconsole.run(tape), tape);

test("it is at most 400 KiB gzipped with its largest game, and 1 MiB with all", (t) => {
  const size = (address) => gzipSync(readFileSync(new URL(address))).length;
  const all = readFileSync(new URL(exported()), "utf8");
  const { games } = JSON.parse(all.match(/type="application\/json">(.*?)<\/script>/)[1]);
  const [largest] = games.toSorted((a, b) => b.size - a.size);
  const sizes = [size(exported(largest.name)), size(exported())];
  t.diagnostic(`${largest.name}: ${sizes[0]} bytes; all ${games.length}: ${sizes[1]}`);
  assert.ok(sizes[0] <= 400 * 1024 && sizes[1] <= 1024 * 1024, String(sizes));
});

test("it plays offline from a file, and requests nothing", async () => {
  const context = await rig.profile({ ...rig.DESKTOP, offline: true });
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const page = await open(exported("snake"), context);
  await type(page, "Enter");
  await inMode(page, "playing");
  const outside = requests.filter((address) => !address.startsWith("blob:"));
  assert.deepEqual(outside, [exported("snake")]);
  assert.equal(await page.title(), "Snake");
});

test("it plays in a sandboxed iframe, and says that it can store nothing there", async () => {
  const html = `<iframe sandbox="allow-scripts" src="${exported("snake")}" width=380 height=660>`;
  const page = await (await rig.profile()).newPage();
  await page.goto(pathToFileURL(rig.write("jam.html", html)).href);
  const inner = page.frames()[1];
  await rig.started(inner);
  assert.match(await inner.getByRole("alert").textContent(), /scores are not saved/);
  await page.mouse.click(200, 200);
  await type(page, "Enter");
  await inMode(inner, "playing");
});

test("serve gives the page with every game", async (t) => {
  const page = await open(await rig.serve(t));
  await type(page, "ArrowRight Enter");
  assert.equal((await inMode(page, "playing")).cartridge, "snake");
});

test("each released variant's tape gives the frames that it gives on the desktop", async () => {
  const page = await open(exported());
  const folder = new URL("../frozen/tapes/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".tape"));
  assert.ok(names.length >= 47);
  for (const name of names) {
    const tape = readFileSync(new URL(name, folder), "utf8").replaceAll(/^check .*/gm, "show");
    const wanted = rig.desktopFrames([], tape);
    assert.ok(wanted.length > 0, name);
    assert.deepEqual(await run(page, tape), wanted, name);
  }
});

test("random play in every variant gives the frames that it gives on the desktop", async () => {
  const buttons = ["left", "right", "up", "down", "action", "alt", "aux", "extra", "start"];
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 0x7fffffff) % bound;
  let tape = "";
  for (const { name, variants } of JSON.parse(rig.desktop(["list", "--json"]))) {
    for (const variant of variants.keys()) {
      tape += `cartridge ${name}\nvariant ${variant + 1}\nseed ${seed}\ntap start\n`;
      for (let turn = 0; turn < 150; turn++) {
        tape += `hold ${buttons[below(buttons.length)]} ${below(20)}\nshow\n`;
      }
      tape += "rewind 100\nshow\n";
    }
  }
  assert.deepEqual(await run(await open(exported()), tape), rig.desktopFrames([], tape));
});

test("run stores nothing, and names the line of a mistake", async () => {
  const page = await open(exported("tetris"));
  const [last] = await run(page, "seed 1\ntap start\ntap down\nwait 200\nshow");
  assert.equal(last.mode, "playing");
  assert.deepEqual(await rig.stored(page), []);
  assert.equal((await rig.frame(page)).mode, "menu");
  await assert.rejects(run(page, "tap start\ntap lefft"), /line 2: .*left/);
});

test("markup in a title or a caption stays text", async () => {
  const markup = `</script></title><img src=x onerror=alert(1)>"{{data}}`;
  const page = await open(exported(await rig.trouble("markup.wasm")));
  await type(page, "Enter");
  await rig.says(page, markup);
  assert.equal(await page.title(), markup);
  assert.equal(await page.locator("img").count(), 0);
});
