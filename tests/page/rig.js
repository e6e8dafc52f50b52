// Exports pages with the built console, and opens them in Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import loadWabt from "wabt";
import { launch } from "./browser.js";

export const binary = process.env.BRICKCONSOLE;
export const scratch = mkdtempSync(join(tmpdir(), "brick-page-"));

const browser = await launch();
const errors = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  if (errors.length > 0) throw errors.splice(0)[0];
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Runs the desktop console, and gives what it prints. */
export function desktop(args, input = "") {
  const env = { ...process.env, BRICKCONSOLE_HOME: "", XDG_CACHE_HOME: join(scratch, "cache") };
  env.XDG_CONFIG_HOME = env.XDG_DATA_HOME = join(scratch, "home");
  const options = { input, env, cwd: scratch, encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" };
  return execFileSync(binary, args, options);
}

export function desktopFrames(args, tape) {
  const lines = desktop(["headless", "--json", ...args], tape).split("\n");
  return lines.slice(0, -1).map((line) => JSON.parse(line));
}

const pages = new Map();

/** The address of a page with this cartridge, or with all. */
export function exported(...cartridge) {
  const key = String(cartridge);
  if (!pages.has(key)) {
    const file = join(scratch, `page-${pages.size}.html`);
    desktop(["export", ...cartridge, "--html", file]);
    pages.set(key, pathToFileURL(file).href);
  }
  return pages.get(key);
}

/** Runs `serve` until the test ends, and gives its address. */
export async function serve(t) {
  const server = spawn(binary, ["serve", "--listen", "127.0.0.1:0", "--home", scratch]);
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return String(line).split("\n")[0];
}

export const DESKTOP = { viewport: { width: 400, height: 700 } };
export const phone = (width, height, deviceScaleFactor = 3) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});

/** A fresh profile. */
export async function profile(options = DESKTOP) {
  const context = await browser.newContext(options);
  context.on("weberror", (error) => errors.push(error.error()));
  return context;
}

export async function open(address, context) {
  const page = await (context ?? (await profile())).newPage();
  await page.goto(address);
  await started(page);
  return page;
}

export const started = (page) => page.waitForFunction(() => window.brickconsole);
export const frame = (page) => page.evaluate(() => window.brickconsole.frame());

/** Waits for a frame that passes, and gives it. */
export async function until(page, passes) {
  let last;
  for (let tries = 0; tries < 1000; tries++) {
    last = await frame(page);
    if (passes(last)) return last;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(`no frame passed ${passes}; the last is ${JSON.stringify(last)}`);
}

export const inMode = (page, mode) => until(page, (frame) => frame.mode === mode);

/** Waits until a screen reader would say this. */
export const says = (page, words) =>
  page.getByRole("status").filter({ hasText: words }).waitFor({ state: "attached" });

export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Chooses from the menu in the corner. */
export async function choose(page, name) {
  await page.getByLabel("More").click();
  await page.getByRole("button", { name, exact: true }).click();
}

/** Gives the path of the file that choosing this downloads. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), choose(page, name)]);
  const path = join(scratch, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Drags files onto the page, through the browser's own input. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
}

export function write(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

/** Waits until all that the page has written is in its storage. */
export const stored = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("brickconsole"));
    return result(database.transaction("files").objectStore("files").getAllKeys());
  });

/** Builds `trouble.wat`, with code in place of one of its marks. */
export function trouble(name, mark = "", code = "") {
  const text = readFileSync(new URL("trouble.wat", import.meta.url), "utf8");
  return assemble(name, text.replace(`(; ${mark} ;)`, code));
}

/** Writes a module from its text, and gives its path. */
export async function assemble(name, text) {
  const module = (await loadWabt()).parseWat(name, text);
  return write(name, module.toBinary({}).buffer);
}
