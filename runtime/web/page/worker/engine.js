// Runs cartridges for `src/engine.rs`, which has all the rules about them.

/** A long run tells the page that it is getting on after so many calls, but not too often. */
const CALLS_BETWEEN_SIGNS = 256;
const MS_BETWEEN_SIGNS = 100;
const FAILED = -1;

/**
 * @typedef {{ name: string, imports: string[], exports: string[] }} Names
 * @typedef {Names & { code: WebAssembly.Module }} Compiled
 * @typedef {{ name: string, memory: WebAssembly.Memory, functions: Function[] }} Running
 */

class Engine {
  /** @type {Map<number, Compiled>} */
  #modules = new Map();
  /** @type {Map<number, Running>} */
  #instances = new Map();
  #lastHandle = 0;
  #error = "";
  /** Whether an import has entered the runtime and not come back. */
  #inRuntime = false;
  #running = "";
  #calls = 0;
  #lastSign = 0;
  #runtime;

  /** @param {() => Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /** @returns {WebAssembly.ModuleImports} What the runtime imports. */
  imports() {
    return {
      compile: this.#compile.bind(this),
      instantiate: this.#instantiate.bind(this),
      call: this.#call.bind(this),
      error: this.#copyError.bind(this),
      forget: this.#forget.bind(this),
      size: this.#size.bind(this),
      read: this.#read.bind(this),
      write: this.#write.bind(this),
    };
  }

  /**
   * @param {number} json
   * @param {number} jsonLength
   * @param {number} at
   * @param {number} length
   */
  #compile(json, jsonLength, at, length) {
    const { memory } = this.#runtime();
    /** @type {Names} */
    const names = readJson(memory, json, jsonLength);
    return this.#attempt(names.name, () => {
      const code = new WebAssembly.Module(bytesOf(memory, at, length));
      this.#modules.set(++this.#lastHandle, { ...names, code });
      return this.#lastHandle;
    });
  }

  /** @param {number} moduleHandle */
  #instantiate(moduleHandle) {
    const module = /** @type {Compiled} */ (this.#modules.get(moduleHandle));
    const handle = ++this.#lastHandle;
    /** @type {WebAssembly.ModuleImports} */
    const brick = {};
    for (const [place, name] of module.imports.entries()) {
      brick[name] = (a = 0, b = 0) => this.#import(handle, place, a, b);
    }
    return this.#attempt(module.name, () => {
      const { exports } = new WebAssembly.Instance(module.code, { brick });
      const memory = /** @type {WebAssembly.Memory} */ (exports["memory"]);
      const functions = module.exports.map((name) => /** @type {Function} */ (exports[name]));
      this.#instances.set(handle, { name: module.name, memory, functions });
      return handle;
    });
  }

  /**
   * @param {number} handle
   * @param {number} place
   * @param {number[]} args
   */
  #call(handle, place, ...args) {
    const { name, functions } = this.#instance(handle);
    return this.#attempt(name, () => functions[place](...args) >>> 0);
  }

  /**
   * @param {number} handle
   * @param {number} place
   * @param {number} a
   * @param {number} b
   */
  #import(handle, place, a, b) {
    if (this.#inRuntime) throw new Error("the console is out of stack");
    this.#inRuntime = true;
    const result = this.#runtime().import_called(handle, place, a, b);
    this.#inRuntime = false;
    if (result === FAILED) throw new Error("an import failed");
    return result;
  }

  /**
   * @param {string} cartridge
   * @param {() => number} work
   */
  #attempt(cartridge, work) {
    this.#giveSign(cartridge);
    let result = FAILED;
    try {
      result = work();
    } catch (error) {
      this.#error = error instanceof Error ? error.message : "it threw an exception";
    }
    // The stack ran out inside an import, which may have left the runtime's own data half changed.
    if (this.#inRuntime) throw new Error(this.#error);
    return result;
  }

  /** @param {string} cartridge */
  #giveSign(cartridge) {
    const isTime =
      ++this.#calls % CALLS_BETWEEN_SIGNS === 0 &&
      performance.now() - this.#lastSign > MS_BETWEEN_SIGNS;
    if (isTime || cartridge !== this.#running) {
      this.#running = cartridge;
      this.#lastSign = performance.now();
      tellPage({ running: cartridge });
    }
  }

  /**
   * @param {number} at
   * @param {number} room
   */
  #copyError(at, room) {
    const buffer = bytesOf(this.#runtime().memory, at, room);
    return new TextEncoder().encodeInto(this.#error, buffer).written;
  }

  /** @param {number} handle */
  #forget(handle) {
    this.#modules.delete(handle);
    this.#instances.delete(handle);
  }

  /** @param {number} handle */
  #instance(handle) {
    return /** @type {Running} */ (this.#instances.get(handle));
  }

  /** @param {number} handle */
  #size(handle) {
    return this.#instance(handle).memory.buffer.byteLength;
  }

  /**
   * @param {number} handle
   * @param {number} at
   * @param {number} into
   * @param {number} length
   */
  #read(handle, at, into, length) {
    const bytes = bytesOf(this.#instance(handle).memory, at, length);
    bytesOf(this.#runtime().memory, into, length).set(bytes);
  }

  /**
   * @param {number} handle
   * @param {number} at
   * @param {number} from
   * @param {number} length
   */
  #write(handle, at, from, length) {
    const bytes = bytesOf(this.#runtime().memory, from, length);
    bytesOf(this.#instance(handle).memory, at, length).set(bytes);
  }
}
