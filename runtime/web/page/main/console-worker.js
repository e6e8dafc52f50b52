// One console in a worker, and the watchdog that ends it if a cartridge hangs.

/**
 * The worker is taken to hang after 1.5 s of silence. That is counted in slices, so that a computer
 * that sleeps meanwhile uses up one slice and not the whole wait.
 */
const WATCH_SLICE_MS = 250;
const WATCH_SLICES = 6;

/**
 * @typedef {object} WorkerListener
 * @property {(reply: Reply) => void} onReply
 * @property {(cartridge: string, fault: string) => void} onStop The cartridge is "" if none had run.
 */

class ConsoleWorker {
  #worker;
  #listener;
  #isReady = false;
  #hasEnded = false;
  #unanswered = 0;
  #silentSlices = 0;
  #watchdog = 0;
  #cartridge = "";

  /**
   * Starts the worker, which then waits for `load`.
   * @param {WorkerListener} listener
   */
  constructor(listener) {
    const script = new Blob([element("worker", HTMLScriptElement).text], {
      type: "text/javascript",
    });
    this.#listener = listener;
    this.#worker = new Worker(URL.createObjectURL(script));
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.#fail("its worker could not be started");
  }

  /**
   * @param {Bytes} runtime
   * @param {Game[]} games
   */
  load(runtime, games) {
    this.#worker.postMessage({ runtime });
    for (const { name, bytes, dropped } of games) {
      this.send({ cartridge: { name, dropped } }, bytes);
    }
  }

  /** Whether every request has been answered. */
  get isIdle() {
    return this.#unanswered === 0;
  }

  /**
   * @param {ConsoleRequest} message
   * @param {Bytes} bytes
   * @param {number} samples How many the speaker has room for.
   */
  send(message, bytes = new Uint8Array(), samples = 0) {
    if (this.#hasEnded) return;
    const json = JSON.stringify({ time: performance.now(), date: Date.now(), samples, message });
    this.#worker.postMessage({ json, bytes });
    this.#unanswered += 1;
    this.#watchdog ||= setInterval(() => this.#watch(), WATCH_SLICE_MS);
  }

  end() {
    this.#hasEnded = true;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    clearInterval(this.#watchdog);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if ("request" in message) return this.send(message.request, message.bytes);
    this.#silentSlices = 0;
    if ("replies" in message) {
      this.#unanswered -= 1;
      for (const reply of message.replies) this.#listener.onReply(reply);
    } else if ("running" in message) {
      this.#cartridge = message.running;
    } else if ("failed" in message) {
      this.#fail(`crashed: ${message.failed}`);
    } else {
      this.#isReady = true;
    }
  }

  #watch() {
    if (this.isIdle) {
      clearInterval(this.#watchdog);
      this.#watchdog = 0;
    } else if (this.#isReady && ++this.#silentSlices > WATCH_SLICES) {
      this.#fail("stopped answering, as in an endless loop");
    }
  }

  /** @param {string} fault */
  #fail(fault) {
    this.end();
    this.#listener.onStop(this.#cartridge, fault);
  }
}

/**
 * Plays a tape on a fresh console that stores nothing.
 * @param {Bytes} runtime
 * @param {Game[]} games
 * @param {string} tape
 * @returns {Promise<object[]>} The frame of each `show`.
 */
function runTape(runtime, games, tape) {
  return new Promise((resolve, reject) => {
    const worker = new ConsoleWorker({
      onReply(reply) {
        if (reply.type !== "frames") return;
        worker.end();
        if (reply.error !== null) return reject(new Error(reply.error));
        const lines = new TextDecoder().decode(reply.bytes).split("\n").slice(0, -1);
        resolve(lines.map((line) => JSON.parse(line)));
      },
      onStop: (cartridge, fault) => reject(new Error(`${cartridge} ${fault}`)),
    });
    worker.load(runtime, games);
    worker.send("run", new TextEncoder().encode(tape));
  });
}
