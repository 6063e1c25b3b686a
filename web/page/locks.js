// Locks between tabs, which end when their tab does. A lock's file names an empty database that its
// holder keeps open. The other tabs ask to delete that, and the browser makes them wait until it is
// closed. Unlike Web Locks, this works on plain http, and unlike a heartbeat, in a frozen tab.

const BUSY = -1;
const LETTING_GO_MILLISECONDS = 300;
const PREFIX = "starbeat lock ";

export class Locks {
  /** @type {Set<string>} the names of locks that are held, here or elsewhere */
  #held = new Set();
  /** @type {(() => void)[]} for each lock taken here, what releases it */
  #releases = [];
  /** @type {Promise<unknown>} done when no other tab holds any that has been noticed */
  #free = Promise.resolve();

  /**
   * @param {Files} fs
   * @param {() => void} onChange to a lock's file
   */
  constructor(fs, onChange) {
    this.fs = fs;
    this.onChange = onChange;
  }

  /**
   * Returns what file_lock_try does.
   * @param {string} path
   */
  take(path) {
    if (this.#held.has(this.#nameIn(path))) {
      return BUSY;
    }
    const name = PREFIX + crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.#held.add(name);
    this.fs.writeFile(path, new TextEncoder().encode(name));
    this.onChange();
    /** @type {Promise<IDBDatabase>} */
    const opened = new Promise((resolve) => {
      const request = indexedDB.open(name);
      request.onsuccess = () => resolve(request.result);
    });
    opened.catch(() => undefined); // where nothing is stored, no other tab sees the file
    const release = () => {
      this.#held.delete(name);
      opened
        .then((database) => {
          database.close();
          indexedDB.deleteDatabase(name);
        })
        .catch(() => undefined);
    };
    return this.#releases.push(release) - 1;
  }

  /** @param {number} lock */
  release(lock) {
    this.#releases[lock]();
  }

  /** @param {string} path a file that has come from storage */
  notice(path) {
    const name = path.endsWith(".lock") ? this.#nameIn(path) : "";
    if (name.startsWith(PREFIX) && !this.#held.has(name)) {
      this.#held.add(name);
      const freed = new Promise((resolve) => {
        indexedDB.deleteDatabase(name).onsuccess = () => {
          this.#held.delete(name);
          console.debug(`another tab let go of ${path}`);
          resolve(undefined);
        };
      });
      this.#free = Promise.all([this.#free, freed]);
    }
  }

  /** Gives a page that has just been reloaded a moment to let go of its locks. */
  settle() {
    const waited = new Promise((resolve) => setTimeout(resolve, LETTING_GO_MILLISECONDS));
    return Promise.race([this.#free, waited]);
  }

  /** @param {string} path */
  #nameIn(path) {
    return this.fs.analyzePath(path).exists ? new TextDecoder().decode(this.fs.readFile(path)) : "";
  }
}
