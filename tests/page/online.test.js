// Chromium plays a window, and another Chromium. All is on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import * as rig from "./rig.js";

const firstLine = async (stream) => String((await once(stream, "data"))[0]).split("\n")[0];

/** Runs `host` in a window on a display of its own. */
async function hostInWindow(t, args) {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x800x24"]);
  const env = { ...process.env, DISPLAY: `:${await firstLine(xvfb.stdout)}` };
  const options = ["--listen", "127.0.0.1:0", "--home", join(rig.scratch, "host")];
  const child = spawn(rig.binary, ["host", ...args, ...options], { env });
  t.after(() => {
    child.kill();
    xvfb.kill();
  });
  const link = await firstLine(child.stdout);
  const xdo = (...args) => execFileSync("xdotool", args, { env });
  xdo("search", "--sync", "--onlyvisible", "--class", "brickconsole", "windowfocus", "--sync");
  return { link, child, type: (keys) => xdo("key", ...keys.split(" ")) };
}

/** Passes connections on with a delay each way, and can cut them. */
async function proxyFor(t, link, delay) {
  const url = new URL(link);
  const port = Number(url.port);
  const sockets = new Set();
  const proxy = { isCut: false };
  const server = createServer((near) => {
    if (proxy.isCut) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), delay));
      from.on("close", () => setTimeout(() => to.end(), delay));
      from.on("error", () => {});
    }
  });
  proxy.cut = () => {
    proxy.isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    proxy.cut();
    server.close();
  });
  url.port = server.address().port;
  proxy.link = url.href;
  return proxy;
}

async function pastCountdown(page) {
  await rig.until(page, (frame) => frame.mode === "playing" && frame.players);
  await rig.until(page, (frame) => !frame.players[1].field.join("").match(/o.*o.*o.*o.*o/));
}

const bricks = (player) => player.field.slice(10).join("").replaceAll(/[^#]/g, "").length;

test("a window plays Chromium through a proxy that delays and cuts the connection", async (t) => {
  const tape = join(rig.scratch, "host.tape");
  const host = await hostInWindow(t, ["tetris", "--seed", "5", "--record", tape]);
  const proxy = await proxyFor(t, host.link, 75);
  const page = await rig.open(proxy.link);
  await pastCountdown(page);
  await rig.type(page, "ArrowDown");
  await rig.until(page, (frame) => bricks(frame.players[1]) === 4);

  proxy.cut();
  await rig.says(page, "Reconnecting");
  host.type("Left Down");
  await rig.type(page, "ArrowRight");
  proxy.isCut = false;
  await rig.until(page, (frame) => bricks(frame.players[0]) === 4);

  const dropping = setInterval(() => {
    host.type("Down");
    void rig.type(page, "ArrowDown");
  }, 100);
  const end = await rig
    .until(page, (frame) => frame.mode !== "playing")
    .finally(() => {
      clearInterval(dropping);
    });
  await rig.says(page, "Rematch");
  const guests = readFileSync(await rig.download(page, "Download replay"), "utf8");
  host.type("F10");
  await once(host.child, "exit");
  await rig.says(page, "Your friend has left");

  const withoutReleases = (text) => text.replace(/(check .*\n)(release .*\n|player .*\n)*$/, "$1");
  assert.equal(withoutReleases(readFileSync(tape, "utf8")), guests);
  assert.match(guests, /tap left|(press|hold) left/);
  assert.match(guests, /tap right|(press|hold) right/);
  rig.desktop(["replay", tape, "--verify"]);
  const [offline] = rig.desktopFrames([], `${guests}\nshow`);
  const scores = (frame) => [frame.winner, ...frame.players.map((player) => player.score)];
  assert.deepEqual(scores(offline), scores(end));
});

test("a served page hosts, and a phone that lacks the game is sent it", async (t) => {
  const context = await rig.profile({ permissions: ["clipboard-read", "clipboard-write"] });
  const host = await rig.open(await rig.serve(t), context);
  const tower = readFileSync(new URL("../../sdk/examples/tower.wat", import.meta.url), "utf8");
  await rig.drop(host, await rig.assemble("tower.wasm", tower));
  await rig.until(host, (frame) => frame.cartridge === "tower");
  await rig.type(host, "Escape ArrowDown ArrowDown");
  await rig.says(host, "Play online, selected");
  await rig.type(host, "Enter");
  await rig.says(host, "Link copied");
  const link = await host.evaluate(() => navigator.clipboard.readText());

  const guest = await rig.open(link, await rig.profile(rig.phone(390, 750)));
  await pastCountdown(host);
  await pastCountdown(guest);
  await rig.type(guest, "Space");
  const frame = await rig.until(host, (frame) => frame.players[1].score > 0);
  assert.equal(frame.players[0].score, 0);
  await guest.close();
  await rig.says(host, "Your friend has left. The link still works.");
});

test("an exported page says that it can't host", async () => {
  const page = await rig.open(rig.exported("snake"));
  await rig.type(page, "Escape ArrowDown ArrowDown Enter");
  await rig.says(page, "This page can't host a game");
});

test("a replay races as a ghost", async () => {
  const page = await rig.open(rig.exported("snake"));
  await rig.drop(page, rig.write("friend.tape", "cartridge snake\nseed 4\ntap start\nwait 600"));
  await rig.says(page, "SNAKE");
  await rig.choose(page, "Race this ghost");
  const end = await rig.until(page, (frame) => frame.players?.[0].mode === "drawn");
  assert.equal(end.winner, null);
});
