// Reading a module's memory.

/**
 * A view that is good until the memory next grows.
 * @param {WebAssembly.Memory} memory
 * @param {number} at
 * @param {number} length
 * @returns {Bytes}
 */
function bytesOf(memory, at, length) {
  return new Uint8Array(memory.buffer, at >>> 0, length >>> 0);
}

const utf8 = new TextDecoder();

/**
 * @param {WebAssembly.Memory} memory
 * @param {number} at
 * @param {number} length
 */
function readJson(memory, at, length) {
  return JSON.parse(utf8.decode(bytesOf(memory, at, length)));
}
