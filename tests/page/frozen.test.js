// What an earlier page has stored or shared opens in this one. The samples never change.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as rig from "./rig.js";

const { exported, inMode, open, type } = rig;
const sample = (name) => readFileSync(new URL(`../frozen/4/page/${name}`, import.meta.url), "utf8");
const files = Object.entries(JSON.parse(sample("database.json")));

/** Opens Sokoban in a profile whose database is of version 1, and has these keys and texts. */
async function openWith(entries) {
  const context = await rig.profile();
  const blank = await context.newPage();
  await blank.goto(pathToFileURL(rig.write("blank.html", "")).href);
  await blank.evaluate(async (entries) => {
    const opening = indexedDB.open("brickconsole", 1);
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore("files");
      for (const [key, text] of entries) table.put(text, key);
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
  }, entries);
  return open(exported("sokoban"), context);
}

test("the first database opens on its saved game", async () => {
  const { level, score } = await inMode(await openWith(files), "paused");
  assert.deepEqual([level, score], [2, 3]);
});

test("the first database keeps its record and its memory", async () => {
  const page = await openWith(files.filter(([key]) => !key.startsWith("games/")));
  await type(page, "ArrowDown Enter");
  const { high_score, stats } = await inMode(page, "playing");
  assert.deepEqual([high_score, stats.find((stat) => stat.name === "BEST").value], [8, "8"]);
});

test("the first replay link opens on its game", async () => {
  const { hash } = new URL(sample("link.txt").trim());
  const page = await open(exported("sokoban") + hash);
  assert.equal((await inMode(page, "won")).score, 8);
});
