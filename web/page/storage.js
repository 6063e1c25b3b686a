// The player's files. The game has them in memory under HOME, and each change is copied to
// IndexedDB, one record for a file. Other tabs are told, so they act as copies on one disk do.
import { Locks } from "./locks.js";

const HOME = "/browser";

const TABLE = "files";
const LOOK_MILLISECONDS = 2000; // for a replay, which grows without a word
const REFUSED =
  "This browser refuses to store anything, so progress, saves and maps last only until the tab closes.";
const FULL =
  "The browser's storage is full, so new progress, saves and maps last only until the tab closes.";

/** @typedef {{path: string, bytes: Uint8Array, modified: number}} StoredFile */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  const request = indexedDB.open("starbeat", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "path" });
  return answer(request);
}

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, string>} each file's stamp when it was last stored */
  #stamps = new Map();
  /** @type {Set<string>} files that could not be stored, to try again with the next change */
  #owed = new Set();
  #tabs = new BroadcastChannel("starbeat files");
  #due = false;
  /** Whether the page may be gone before a transaction completes. */
  #leaving = false;
  #underWay = 0; // transactions
  /** @type {"full" | "refused" | undefined} why some change is not stored */
  failure;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.fs = game.fs;
    this.locks = new Locks(game.fs, () => this.storeSoon());
  }

  /** Brings the stored files into memory. Call it before the game starts. */
  async open() {
    this.fs.mkdirTree(HOME);
    try {
      const database = await openDatabase();
      const files = await answer(database.transaction(TABLE).objectStore(TABLE).getAll());
      files.forEach((file) => this.#place(file));
      this.#database = database;
    } catch {
      this.#fail("refused");
      return;
    }
    for (const event of ["beforeunload", "pagehide", "visibilitychange"]) {
      addEventListener(event, () => {
        this.#leaving = event !== "visibilitychange" || document.hidden;
      });
    }
    this.#tabs.onmessage = ({ data }) => this.#follow(data).catch(console.warn);
    setInterval(() => this.store(), LOOK_MILLISECONDS);
  }

  /** Stores the changes as soon as the game has finished its frame. */
  storeSoon() {
    if (!this.#due) {
      this.#due = true;
      queueMicrotask(() => this.store());
    }
  }

  /** Whether some change has been neither stored nor turned down. */
  isBusy() {
    return this.#due || this.#underWay > 0;
  }

  /** One transaction holds all the changes, so a closing tab keeps all of them or none. */
  store() {
    this.#due = false;
    const before = this.#stamps;
    const now = new Map(this.#list(HOME).map((path) => [path, this.#stamp(path)]));
    const changed = [...before.keys(), ...now.keys()].filter((p) => before.get(p) !== now.get(p));
    if (!this.#database || changed.length === 0) {
      return;
    }
    this.#stamps = now;
    const paths = [...new Set([...changed, ...this.#owed])];
    this.#owed.clear();
    /** @type {IDBTransaction | undefined} */
    let begun;
    try {
      const transaction = this.#database.transaction(TABLE, "readwrite");
      begun = transaction;
      this.#underWay++;
      transaction.oncomplete = () => {
        this.#underWay--;
        this.failure = this.#owed.size > 0 ? this.failure : undefined;
        this.#tabs.postMessage(paths);
      };
      transaction.onabort = () => {
        this.#underWay--;
        this.#owe(paths, transaction.error);
      };
      for (const path of paths) {
        if (now.has(path)) {
          const modified = this.fs.stat(path).mtime.getTime();
          transaction.objectStore(TABLE).put({ path, bytes: this.fs.readFile(path), modified });
        } else {
          transaction.objectStore(TABLE).delete(path);
        }
      }
      transaction.commit();
      if (this.#leaving) {
        this.#tabs.postMessage(paths); // what they then read waits for this transaction
      }
    } catch (cause) {
      this.#owe(paths, cause);
      begun?.abort();
    }
  }

  /**
   * @param {string[]} paths
   * @param {unknown} cause
   */
  #owe(paths, cause) {
    paths.forEach((path) => this.#owed.add(path));
    const full = cause instanceof DOMException && cause.name === "QuotaExceededError";
    this.#fail(full ? "full" : "refused");
  }

  /** @param {"full" | "refused"} failure */
  #fail(failure) {
    if (!this.failure) {
      this.failure = failure;
      this.game.report(failure === "full" ? FULL : REFUSED);
    }
  }

  /**
   * A file that changes here while theirs is being read is the newer, and is stored after theirs.
   * @param {string[]} paths that another tab has changed
   */
  async #follow(paths) {
    this.store();
    const stamps = paths.map((path) => this.#stamp(path));
    const table = /** @type {IDBDatabase} */ (this.#database).transaction(TABLE).objectStore(TABLE);
    const files = await Promise.all(paths.map((path) => answer(table.get(path))));
    for (const [i, path] of paths.entries()) {
      if (this.#stamp(path) !== stamps[i] || this.#owed.has(path)) {
        continue;
      }
      if (this.fs.analyzePath(path).exists) {
        this.fs.unlink(path);
      }
      this.#stamps.delete(path);
      if (files[i]) {
        this.#place(files[i]);
      }
      console.debug(`another tab changed ${path}`);
    }
  }

  /** @param {StoredFile} file */
  #place({ path, bytes, modified }) {
    this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.fs.writeFile(path, bytes);
    this.fs.utime(path, modified, modified);
    this.#stamps.set(path, this.#stamp(path));
    this.locks.notice(path);
  }

  /** @param {string} path */
  #stamp(path) {
    if (!this.fs.analyzePath(path).exists) {
      return "";
    }
    const { ino, size, mtime } = this.fs.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  #list(folder) {
    return this.fs
      .readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.fs.isDir(this.fs.stat(path).mode) ? this.#list(path) : path));
  }
}
