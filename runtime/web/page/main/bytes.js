// Bytes as text, for the modules in this page and for a tape in a link.

/** The most that a file or a link may hold. A tape of this size lasts about 16 hours. */
const MAX_FILE = 4 * 1024 * 1024;
const TOO_LARGE = "is over the page's limit of 4 MiB";

/**
 * @param {string} text Base64, plain or for URLs, of raw deflate.
 * @returns {Promise<Bytes>}
 */
async function unpack(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) packed[i] = binary.charCodeAt(i);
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
 * @param {string} runtime Packed as for `unpack`, after LZMA.
 * @param {string} unpacker The module that undoes LZMA, packed as for `unpack`.
 * @returns {Promise<Bytes>}
 */
async function unpackRuntime(runtime, unpacker) {
  const [packed, module] = await Promise.all([unpack(runtime), unpack(unpacker)]);
  const { instance } = await WebAssembly.instantiate(module);
  const lzma = /** @type {Unpacker & WebAssembly.Exports} */ (instance.exports);
  // The length follows five other bytes of LZMA's header.
  const length = new DataView(packed.buffer).getUint32(5, true);
  const from = lzma.buffer(packed.length);
  const to = lzma.buffer(length);
  new Uint8Array(lzma.memory.buffer).set(packed, from);
  if (!lzma.unpack(from, packed.length, to, length)) throw new Error("this page is damaged");
  return new Uint8Array(lzma.memory.buffer, to, length).slice();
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
