// The page: it starts the console, passes it what the player does, and shows its replies.

/** Browsers refuse a much larger canvas. */
const MAX_CANVAS_SIDE = 8192;

class Page {
  #runtime = new Uint8Array();
  /** @type {Game[]} */
  #games = [];
  #storage = new BrowserStorage();
  #server;
  #canvas = element("screen", HTMLCanvasElement);
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #speaker = new Speaker();
  /** @type {ConsoleWorker | undefined} */
  #worker;
  /** @type {Status | undefined} */
  #status;
  /** @type {string[]} The cartridges that hung outside a game. */
  #refused = [];
  #size = { width: 1, height: 1 };
  #frame = "null";
  #alarm = 0;
  #soundAlarm = 0;

  /** @param {string | null} server The page's own address, if it came from a server of ours. */
  constructor(server) {
    this.#server = server;
  }

  /** @type {Send} */
  send = (message, bytes) => {
    // If two requests both asked for samples, the speaker would get too many.
    const samples = this.#worker?.isIdle ? this.#speaker.room() : 0;
    this.#worker?.send(message, bytes, samples);
  };

  /** @param {PageData} data */
  async start(data) {
    // The browser starts the worker, opens the storage and lays out the page while this unpacks.
    const worker = this.#newWorker();
    const ready = [this.#storage.open(), this.#listenForSize()];
    const { runtime, games } = await unpackModules(data);
    this.#runtime = runtime;
    this.#games = games;
    await Promise.all(ready);
    await this.#switchOn(worker, null);
    listenForKeys(this.send);
    listenForPointers(this.#canvas, this.send);
    listenForPads(this.send);
    listenForDrops(this.send);
    listenToToolbar(this.send);
    this.#listenForFocus();
    addEventListener("keydown", () => this.#speaker.unlock());
    addEventListener("pointerup", () => this.#speaker.unlock());
    addEventListener("hashchange", () => openLink(this.send));
    await openLink(this.send);
  }

  #newWorker() {
    return new ConsoleWorker({
      onReply: (reply) => this.#follow(reply),
      onStop: (cartridge, fault) => this.#recover(cartridge, fault),
    });
  }

  /**
   * @param {ConsoleWorker} worker A new one.
   * @param {Stopped | null} stopped
   */
  async #switchOn(worker, stopped) {
    const stored = await this.#storage.readAll();
    this.#worker = worker;
    worker.load(this.#runtime, this.#games);
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    this.send({ stored });
    this.#sendSize();
    const secret = crypto.getRandomValues(new Uint8Array(16));
    this.send({ start: { random, stopped, server: this.#server } }, secret);
  }

  /**
   * @param {string} cartridge
   * @param {string} fault
   */
  #recover(cartridge, fault) {
    this.#worker = undefined;
    if (cartridge === "" || this.#refused.includes(cartridge)) return showFailure(fault);
    // A new console opens in the menu. If the cartridge hung there, it would only do so again.
    const wasInGame = this.#status && JSON.parse(this.#status.frame).mode !== "menu";
    const isShelved = this.#games.some((game) => game.name === cartridge);
    if (!wasInGame && isShelved) this.#refused.push(cartridge);
    this.#status = undefined;
    void this.#switchOn(this.#newWorker(), { cartridge, fault, refused: this.#refused });
  }

  /** @returns {Promise<void>} It resolves once the size is known. */
  #listenForSize() {
    return new Promise((resolve) => {
      const observer = new ResizeObserver(([entry]) => {
        const { width, height } = sizeInPixels(entry);
        const shrink = Math.min(1, MAX_CANVAS_SIDE / Math.max(width, height));
        const fit = (/** @type {number} */ side) => Math.max(1, Math.round(side * shrink));
        this.#size = { width: fit(width), height: fit(height) };
        this.#sendSize();
        resolve();
      });
      const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
      observer.observe(this.#canvas, { box: isExact ? "device-pixel-content-box" : "content-box" });
    });
  }

  #sendSize() {
    this.send({ resize: { ...this.#size, touch: matchMedia("(pointer: coarse)").matches } });
  }

  #listenForFocus() {
    const leave = () => {
      this.send("focusLost");
      this.send({ background: true });
    };
    // Only the tab that the player is in plays, so this is when another's work can be news.
    const comeBack = async () => {
      this.send({ background: false });
      this.send({ stored: await this.#storage.readChanges() });
    };
    addEventListener("blur", leave);
    addEventListener("focus", comeBack);
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
  }

  /** @param {Reply} reply */
  #follow(reply) {
    switch (reply.type) {
      case "canvas":
        // Setting a size clears the canvas, so that waits until the new picture is here.
        this.#canvas.width = reply.width;
        this.#canvas.height = reply.height;
        return;
      case "pixels": {
        const pixels = new Uint8ClampedArray(reply.bytes.buffer);
        return this.#pen.putImageData(new ImageData(pixels, reply.width), reply.x, reply.y);
      }
      case "sound":
        this.#speaker.play(reply.bytes, reply.rate);
        clearTimeout(this.#soundAlarm);
        this.#soundAlarm = setTimeout(() => this.send("wake"), this.#speaker.wantsMoreIn());
        return;
      case "status":
        return this.#showStatus(reply);
      case "store":
        return this.#storage.write(reply.put, reply.remove);
      case "shelved":
        this.#games = this.#games.filter((game) => game.name !== reply.name);
        this.#games.push({ name: reply.name, bytes: reply.bytes, dropped: true });
        this.#refused = this.#refused.filter((name) => name !== reply.name);
        return;
      case "download":
        return download(reply.name, new Blob([reply.bytes]));
      case "screenshot":
        return this.#canvas.toBlob((png) => png && download(`${reply.name}.png`, png));
      case "fullScreen":
        return toggleFullScreen(this.send);
      case "link":
        return void copyReplayLink(reply.bytes, this.send);
      case "invite":
        return void copyLink(reply.link, this.send);
      case "warning":
        return console.warn("%s", reply.text);
      case "printed":
        return console.log("%s", reply.text);
    }
  }

  /** @param {Status} status */
  #showStatus(status) {
    const before = this.#status;
    this.#status = status;
    this.#frame = status.frame;
    if (before?.words !== status.words) element("words", HTMLElement).textContent = status.words;
    if (before?.isReplay && !status.isReplay) forgetLink();
    // A friend may join while the link is still on show, and then the keys are for the game.
    const isPlaying = status.isOnline && JSON.parse(status.frame).mode === "playing";
    if (isPlaying) element("link-dialog", HTMLDialogElement).close();
    updateToolbar(status);
    clearTimeout(this.#alarm);
    // A hidden page is paused, and has nobody to show a demo to. But it may have to reconnect.
    if (status.wakeAt !== null && (!document.hidden || status.isOnline)) {
      const wait = Math.ceil(status.wakeAt - performance.now());
      this.#alarm = setTimeout(() => this.send("wake"), wait);
    }
    if (!("brickconsole" in window)) this.#publish();
  }

  #publish() {
    const brickconsole = {
      frame: () => JSON.parse(this.#frame),
      run: (/** @type {string} */ tape) => runTape(this.#runtime, this.#games, tape),
    };
    Object.assign(window, { brickconsole });
  }
}

/**
 * In the device's own pixels, so that the picture is sharp at any ratio.
 * @param {ResizeObserverEntry} entry
 */
function sizeInPixels(entry) {
  const width = entry.contentRect.width * devicePixelRatio;
  const height = entry.contentRect.height * devicePixelRatio;
  // Safari doesn't give the exact size, and an emulated phone gives that of the real screen.
  const exact = entry.devicePixelContentBoxSize?.[0];
  const isTrue = exact && Math.abs(exact.inlineSize - width) < 2;
  return isTrue ? { width: exact.inlineSize, height: exact.blockSize } : { width, height };
}

async function main() {
  /** @type {PageData} */
  const data = JSON.parse(element("data", HTMLScriptElement).text);
  // A served page that the player has saved to a disk has no server either.
  const hasServer = data.isServed && location.protocol.startsWith("http");
  const server = hasServer ? new URL(".", location.href).href : null;
  await new Page(server).start(data);
}
