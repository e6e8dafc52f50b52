// Bytes as text, for the modules in this page and for a tape in a link.

/** The most that a file or a link may hold. A tape of this size lasts about 16 hours. */
const MAX_FILE = 4 * 1024 * 1024;
const TOO_LARGE = "is over the page's limit of 4 MiB";

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/**
 * @param {string} text Base64, plain or for URLs, of raw deflate.
 * @returns {Promise<Bytes>}
 */
async function unpack(text) {
  const packed = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  const reader = stream.getReader();
  /** @type {Bytes[]} */
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > MAX_FILE) throw new RangeError(TOO_LARGE);
    chunks.push(next.value);
  }
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/**
 * @param {PageData} data
 * @returns {Promise<{ runtime: Bytes, games: Game[] }>}
 */
async function unpackModules(data) {
  const { instance } = await WebAssembly.instantiate(await unpack(data.unpacker));
  const unpacker = /** @type {Unpacker & WebAssembly.Exports} */ (instance.exports);
  const packed = fromBase64(data.modules);
  const length = data.games.reduce((sum, game) => sum + game.size, data.runtimeSize);
  const from = unpacker.buffer(packed.length);
  let at = unpacker.buffer(length);
  new Uint8Array(unpacker.memory.buffer).set(packed, from);
  if (!unpacker.unpack(from, packed.length, at, length)) throw new Error("this page is damaged");
  const take = (/** @type {number} */ size) => {
    const bytes = new Uint8Array(unpacker.memory.buffer, at, size).slice();
    at += size;
    return bytes;
  };
  const runtime = take(data.runtimeSize);
  const games = data.games.map(({ name, size }) => ({ name, bytes: take(size), dropped: false }));
  return { runtime, games };
}

/**
 * @param {Bytes} bytes
 * @returns {Promise<string>} Base64 for URLs, of raw deflate.
 */
async function pack(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(packed, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
