// A stranger's cartridge costs one game at most.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as rig from "./rig.js";

const { exported, inMode, open, says, trouble, type, until } = rig;
const FOR_EVER = "(loop $again (br $again))";

async function pressAlt(name, code) {
  const page = await open(exported(await trouble(`${name}.wasm`, "ALT", code)));
  await type(page, "Enter Space Space");
  await until(page, (frame) => frame.score === 2);
  await type(page, "KeyZ");
  return page;
}

async function assertPlaysOn(page) {
  await type(page, "KeyR Space");
  const { high_score } = await until(page, (frame) => frame.mode === "playing" && frame.score > 0);
  assert.ok(high_score >= 2, "the record is kept");
}

const FAULTS = {
  "a panic": ["(call $fail (i32.const 344) (i32.const 4))", /Over/],
  "deep recursion": ["(call $recurse)", /crashed in brick_step: .*stack/],
  "a wild pointer": ["(call $remember (i32.const 999999) (i32.const 4))", /outside its memory/],
  "runaway memory": [
    "(loop $more (br_if $more (i32.gt_s (memory.grow (i32.const 1)) (i32.const 0)))) (i32.store (i32.const 262144) (i32.const 1))",
    /crashed in brick_step: .*out of bounds/,
  ],
  "a flood of imports": [
    "(loop $again (drop (call $random (i32.const 6))) (br $again))",
    /ran out of fuel/,
  ],
};

for (const [name, [code, message]] of Object.entries(FAULTS)) {
  test(`${name} is a fault with its reason`, async () => {
    const page = await pressAlt(name, code);
    assert.match((await inMode(page, "fault")).caption, message);
    await assertPlaysOn(page);
  });
}

test("an endless loop in a game ends that game", async () => {
  const page = await pressAlt("loop", FOR_EVER);
  await says(page, "trouble stopped answering");
  await assertPlaysOn(page);
  const run = page.evaluate(() => window.brickconsole.run("tap start\ntap alt\nshow"));
  await assert.rejects(run, /trouble stopped answering/);
});

test("running out of stack inside the console's own function ends that game", async () => {
  const page = await pressAlt("deep", "(call $recurse_in_import)");
  await says(page, /trouble crashed/);
  await assertPlaysOn(page);
});

test("a dropped cartridge that hangs as it starts is not shelved", async () => {
  const page = await open(exported("snake"));
  await rig.drop(page, await trouble("stuck.wasm", "START", FOR_EVER));
  await says(page, "stuck.wasm stopped answering");
  await type(page, "ArrowRight Enter");
  assert.equal((await inMode(page, "playing")).cartridge, "snake");
});
