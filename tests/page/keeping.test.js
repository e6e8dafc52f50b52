// What outlasts the page, and what goes in and out of it.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import * as rig from "./rig.js";

const { drop, exported, inMode, open, profile, says, type, until } = rig;
const counter = exported(await rig.trouble("counter.wasm"));

async function reload(page) {
  await rig.stored(page);
  await page.reload();
  await rig.started(page);
}

/** Pauses a game as leaving its tab does, which saves it. */
async function leave(page) {
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  return inMode(page, "paused");
}

async function score(page, points) {
  await type(page, "Enter" + " Space".repeat(points));
  await until(page, (frame) => frame.score === points);
}

test("a reload opens on the game that was in play, with its record", async () => {
  const page = await open(counter);
  await score(page, 3);
  await leave(page);
  await reload(page);
  const { mode, score: points, high_score } = await rig.frame(page);
  assert.deepEqual([mode, points, high_score], ["paused", 3, 3]);
});

test("what a cartridge remembers outlasts a reload", async () => {
  const best = (frame) => frame.stats.find((stat) => stat.name === "BEST")?.value;
  const page = await open(exported("sokoban"));
  await type(page, "Enter");
  assert.notEqual(best(await inMode(page, "playing")), "8");
  await type(page, "KeyS KeyD KeyD KeyD KeyW KeyA KeyA KeyA");
  await inMode(page, "won");
  await reload(page);
  await type(page, "ArrowDown Enter");
  assert.equal(best(await inMode(page, "playing")), "8");
});

test("two tabs keep both games and the better record", async () => {
  const context = await profile();
  const [one, two] = [await open(counter, context), await open(counter, context)];
  await score(one, 5);
  await leave(one);
  await score(two, 2);
  await leave(two);
  await rig.stored(one);
  await two.evaluate(() => dispatchEvent(new Event("focus")));
  await until(two, (frame) => frame.high_score === 5);
  const games = (await rig.stored(two)).filter((name) => name.startsWith("games/"));
  assert.equal(games.length, 2);
  assert.equal((await rig.frame(await open(counter, context))).high_score, 5);
});

test("a finished game downloads as a tape that the desktop verifies", async () => {
  const page = await open(exported("tetris"));
  await type(page, "Enter");
  while ((await rig.frame(page)).mode !== "lost") await type(page, "ArrowDown Space");
  const tape = await rig.download(page, "Download replay");
  assert.match(rig.desktop(["replay", tape, "--verify"]), /checks hold, and it ends in tetris/);
});

test("a finished game's link opens on its replay, which stores nothing", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(counter, await profile({ ...rig.DESKTOP, permissions }));
  await score(page, 4);
  await type(page, "KeyC");
  await inMode(page, "lost");
  await rig.choose(page, "Copy replay link");
  await says(page, "Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await open(link);
  assert.equal((await inMode(friend, "lost")).score, 4);
  await rig.choose(friend, "Play");
  assert.equal((await inMode(friend, "menu")).high_score, 0);
  assert.equal(friend.url(), counter);

  await says(await open(link.slice(0, -9)), "The link is damaged or cut off.");
});

test("a dropped tape plays, in UTF-16 too, and a mistake in one is named", async () => {
  const page = await open(counter);
  const tape = "\ufefftap start\r\ntap action\r\nwait 5\r\ntap aux\r\n";
  await drop(page, rig.write("notepad.tape", Buffer.from(tape, "utf16le")));
  assert.equal((await inMode(page, "lost")).score, 1);
  await drop(page, rig.write("wrong.tape", "tap start\ntap lefft\n"));
  await says(page, "wrong.tape, line 2");
  await drop(page, rig.write("other.tape", "cartridge snake\n"));
  await says(page, "there is no cartridge");
  await drop(page, rig.write("huge.tape", "wait 1\n".repeat(700_000)));
  await says(page, "huge.tape is over the page's limit of 4 MiB");
});

test("a dropped cartridge plays, and never takes the place of the page's own", async () => {
  const page = await open(counter);
  rig.desktop(["export", "snake", "--wasm", "snake.wasm"]);
  await drop(page, join(rig.scratch, "snake.wasm"));
  await until(page, (frame) => frame.cartridge === "snake");
  await type(page, "Enter");
  await inMode(page, "playing");
  await drop(page, join(rig.scratch, "counter.wasm"));
  await until(page, (frame) => frame.cartridge === "trouble-2");
  await drop(
    page,
    rig.write("cut.wasm", readFileSync(join(rig.scratch, "snake.wasm")).subarray(0, 999)),
  );
  await says(page, "cut.wasm is damaged or cut off");
});

const picture = ({ field, next, score, state }) => ({ field, next, score, state });

test("a game saved in the page resumes on the desktop, natively and in wasmi", async () => {
  const page = await open(exported("tetris"));
  await type(page, "Enter ArrowLeft ArrowDown");
  await until(page, (frame) => frame.field[19].includes("#"));
  const left = await leave(page);
  const file = await rig.download(page, "Download saved game");
  rig.desktop(["export", "tetris", "--wasm", "tetris.wasm"]);
  const roms = rig.write("roms.toml", '[[rom]]\nname = "tetris"\npath = "tetris.wasm"\n');
  for (const shelf of [[], ["--roms", roms]]) {
    const home = join(rig.scratch, `home-${shelf.length}`);
    mkdirSync(join(home, "games"), { recursive: true });
    copyFileSync(file, join(home, "games", basename(file)));
    const [resumed] = rig.desktopFrames(["--home", home, ...shelf], "tap pause\nshow\n");
    assert.deepEqual(picture(resumed), picture(left));
  }
});

test("a long game saved on the desktop resumes in the page", async () => {
  const home = join(rig.scratch, "long");
  const tape =
    "seed 3\ntap start\n" + "tap left\ntap right\n".repeat(400) + "tap down\nwait 40\nshow\n";
  const [left] = rig.desktopFrames(["--home", home, "tetris"], tape);
  const files = readdirSync(join(home, "games")).map((name) => join(home, "games", name));
  assert.equal(files.length, 2);
  const page = await open(exported("tetris"));
  await drop(
    page,
    files.find((file) => file.endsWith(".toml")),
  );
  await says(page, "open both");
  await drop(page, ...files);
  assert.deepEqual(picture(await inMode(page, "paused")), picture(left));
});
