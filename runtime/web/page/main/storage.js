// IndexedDB, as a table of names and texts. `src/store` decides what goes into it.

const TABLE = "files";
const STORAGE_REFUSED = "This browser won't let the page store anything, so scores are not saved.";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** If the browser refuses, it says so and the console plays on. */
class BrowserStorage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Set<string>} The names that are stored, as far as the console knows. */
  #known = new Set();

  async open() {
    try {
      const request = indexedDB.open("brickconsole", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      this.#database = await resultOf(request);
    } catch {
      showProblem(STORAGE_REFUSED);
    }
  }

  /** @returns {Promise<StoredChanges>} All that is stored, for a new console. */
  readAll() {
    this.#known.clear();
    return this.readChanges();
  }

  /** @returns {Promise<StoredChanges>} What other tabs have done. A name's text never changes. */
  async readChanges() {
    /** @type {StoredChanges} */
    const changes = { added: {}, removed: [] };
    if (!this.#database) return changes;
    try {
      const table = this.#database.transaction(TABLE).objectStore(TABLE);
      const names = new Set((await resultOf(table.getAllKeys())).map(String));
      const added = [...names].filter((name) => !this.#known.has(name));
      const texts = await Promise.all(added.map((name) => resultOf(table.get(name))));
      changes.added = Object.fromEntries(added.map((name, i) => [name, String(texts[i])]));
      changes.removed = [...this.#known].filter((name) => !names.has(name));
      this.#known = names;
    } catch {
      showProblem(STORAGE_REFUSED);
    }
    return changes;
  }

  /**
   * @param {Record<string, string>} put
   * @param {string[]} remove
   */
  write(put, remove) {
    if (!this.#database) return;
    try {
      const transaction = this.#database.transaction(TABLE, "readwrite");
      const table = transaction.objectStore(TABLE);
      for (const [name, text] of Object.entries(put)) table.put(text, name);
      for (const name of remove) table.delete(name);
      transaction.oncomplete = () => {
        for (const name of Object.keys(put)) this.#known.add(name);
        for (const name of remove) this.#known.delete(name);
      };
      transaction.onabort = () => showProblem(STORAGE_REFUSED);
      // Without this, closing the tab now would abort it.
      transaction.commit();
    } catch {
      showProblem(STORAGE_REFUSED);
    }
  }
}
