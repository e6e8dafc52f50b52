// The worker's socket, under the policy of a real page and against a real server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import * as rig from "./rig.js";

const source = new URL("../../runtime/web/page/worker/socket.js", import.meta.url);
const script = `${readFileSync(source, "utf8")}
  const relay = new RelaySocket((_, news, bytes) => postMessage([news, new TextDecoder().decode(bytes)]));
  onmessage = ({ data: [method, argument] }) => relay[method](argument);`;

/** Starts that script in a worker of the page. */
async function socketIn(page) {
  const handle = await page.evaluateHandle((script) => {
    const worker = new Worker(URL.createObjectURL(new Blob([script])));
    const start = (queue) => (worker.onmessage = ({ data }) => queue.enqueue(data));
    return { worker, news: new ReadableStream({ start }).getReader() };
  }, script);
  const call = (...call) => handle.evaluate(({ worker }, call) => worker.postMessage(call), call);
  return {
    call,
    connect(base, seat, timeout = 10_000) {
      const url = `${base.replace("http", "ws")}room/${"a".repeat(16)}?seat=${"0".repeat(16)}${seat}`;
      return call("connect", { socket: 1, url, timeout });
    },
    async hears(news, text = "") {
      const { value } = await handle.evaluate(({ news }) => news.read());
      assert.deepEqual(value, [news, text]);
    },
  };
}

test("a served page talks through its server, and only a goodbye gives up a seat", async (t) => {
  const base = await rig.serve(t);
  const page = await rig.open(base);
  const [host, guest] = [await socketIn(page), await socketIn(page)];
  await guest.connect(base, "guest");
  await guest.hears("opened");
  await guest.hears({ closed: 4000 }, "no room");
  await host.connect(base, "host&host");
  await host.hears("opened");
  await guest.connect(base, "guest");
  await host.hears("text", "paired");
  await guest.hears("opened");
  await guest.hears("text", "paired");
  await guest.call("send", new TextEncoder().encode("hello"));
  await host.hears("binary", "hello");
  await guest.connect(base, "third");
  await host.hears("text", "alone");
  await guest.connect(base, "guest");
  await host.hears("text", "paired");
  await guest.call("send", new TextEncoder().encode("bye"));
  await guest.call("leave");
  await host.hears("binary", "bye");
  await host.hears("text", "left");
});

test("a served page can reach no other server, and an exported page none", async (t) => {
  const [own, other] = [await rig.serve(t), await rig.serve(t)];
  for (const address of [own, rig.exported("snake")]) {
    const socket = await socketIn(await rig.open(address));
    await socket.connect(other, "host&host");
    await socket.hears({ closed: null }, "the server can't be reached");
  }
});

test("a server that never answers is given up", async (t) => {
  const silent = createServer((stream) => t.after(() => stream.destroy())).listen(0, "127.0.0.1");
  t.after(() => silent.close());
  await once(silent, "listening");
  const socket = await socketIn(await (await rig.profile()).newPage());
  await socket.connect(`http://127.0.0.1:${silent.address().port}/`, "guest", 200);
  await socket.hears({ closed: null }, "the server can't be reached");
});
