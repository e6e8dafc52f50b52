// The worker: it passes each request to the console's module, and its replies back.

/** @type {Runtime} */
let runtime;
/** @type {Reply[]} */
let replies = [];
/** @type {RelaySocket} */
let relay;

/**
 * @param {FromWorker} message
 * @param {Transferable[]} transfer
 */
function tellPage(message, transfer = []) {
  self.postMessage(message, { transfer });
}

/**
 * @param {number} json
 * @param {number} jsonLength
 * @param {number} at
 * @param {number} length
 */
function reply(json, jsonLength, at, length) {
  const bytes = bytesOf(runtime.memory, at, length).slice();
  /** @type {Reply} */
  const reply = { ...readJson(runtime.memory, json, jsonLength), bytes };
  switch (reply.type) {
    case "connect":
      return relay.connect(reply);
    case "send":
      return relay.send(bytes);
    case "leave":
      return relay.leave();
    default:
      replies.push(reply);
  }
}

/** @param {Bytes} bytes */
function load(bytes) {
  const imports = { page: { reply }, engine: new Engine(() => runtime).imports() };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
  runtime = /** @type {Runtime & WebAssembly.Exports} */ (exports);
  relay = new RelaySocket((socket, news, bytes) => {
    tellPage({ request: { socket: { socket, news } }, bytes }, [bytes.buffer]);
  });
  tellPage({ ready: true });
}

/**
 * @param {string} json
 * @param {Bytes} bytes
 */
function receive(json, bytes) {
  const envelope = new TextEncoder().encode(json);
  const length = envelope.length + bytes.length;
  const at = runtime.inbox(length);
  const inbox = bytesOf(runtime.memory, at, length);
  inbox.set(envelope);
  inbox.set(bytes, envelope.length);
  replies = [];
  runtime.receive(envelope.length);
  const buffers = replies.map((reply) => reply.bytes.buffer);
  tellPage({ replies }, buffers);
}

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if ("runtime" in data) {
      load(data.runtime);
    } else {
      receive(data.json, data.bytes);
    }
  } catch (error) {
    self.onmessage = null;
    tellPage({ failed: String(error) });
  }
};
