// The player's files. The game has them in memory under HOME, and each change is copied to
// IndexedDB, one record for a file. Other tabs are told, so they act as copies on one disk do.
import { Locks } from "./locks.js";

const HOME = "/browser";

const TABLE = "files";
const LOOK_MILLISECONDS = 2000; // for a replay, which grows without a word
const PRECIOUS = /\/(progress|maps\/|packs\/|saves\/)/;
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
  /** @type {Set<string>} files that did not fit, to try one by one once a change is stored */
  #tooLarge = new Set();
  /** @type {Map<number, string>} by inode, the name that each file was last stored under */
  #homes = new Map();
  #tabs = new BroadcastChannel("starbeat files");
  #due = false;
  #again = false; // whether what is owed goes without waiting for a change
  #patience = 0; // frames for which `failure` is kept for a screen that has been waiting
  #told = false; // whether the player knows that something is not stored
  /** Whether the page may be gone before a transaction completes. */
  #leaving = false;
  #reopened = false; // since anything was last stored
  #asked = false; // to keep the files for good
  #underWay = 0; // transactions
  /** @type {"full" | "refused" | undefined} why some of the latest changes are not stored */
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
      await this.locks.settle();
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
      if (this.#database && this.#underWay === 0 && this.#patience === 0) {
        this.failure = undefined;
      }
      this.#due = true;
      queueMicrotask(() => this.store());
    }
  }

  /** Whether some change has been neither stored nor turned down. */
  isBusy() {
    const busy = this.#due || this.#underWay > 0;
    this.#patience = busy ? 2 : this.#patience;
    return busy;
  }

  /** A screen that waits asks in every frame, until it closes. */
  beginFrame() {
    this.#patience = Math.max(this.#patience - 1, 0);
  }

  /**
   * One transaction holds all the changes, so a closing tab keeps all of them or none. If they do
   * not fit, they go again without the largest.
   */
  store() {
    this.#due = false;
    const before = this.#stamps;
    const now = new Map(this.#list(HOME).map((path) => [path, this.#stamp(path)]));
    const changed = [...before.keys(), ...now.keys()].filter((p) => before.get(p) !== now.get(p));
    if (!this.#database || (changed.length === 0 && !this.#again)) {
      return;
    }
    this.#stamps = now;
    changed.forEach((path) => this.#tooLarge.delete(path));
    const paths = [...new Set([...changed, ...this.#owed])];
    const large = this.#again ? [] : [...this.#tooLarge];
    this.#owed.clear();
    this.#again = false;
    this.#send(
      paths,
      () => {
        for (const path of large.filter((p) => this.#tooLarge.has(p))) {
          this.#send([path], () => this.#tooLarge.delete(path));
        }
      },
      (cause) => this.#owe(paths, cause),
    );
  }

  /**
   * @param {string[]} paths to store or delete in one transaction
   * @param {() => void} onStored
   * @param {(cause: unknown) => void} [onFailed]
   */
  #send(paths, onStored, onFailed) {
    /** @type {IDBTransaction | undefined} */
    let begun;
    /** @type {unknown} */
    let thrown;
    /** @type {Map<number, string>} */
    const homes = new Map();
    try {
      const database = /** @type {IDBDatabase} */ (this.#database);
      const transaction = database.transaction(TABLE, "readwrite");
      begun = transaction;
      this.#underWay++;
      transaction.oncomplete = () => {
        homes.forEach((path, inode) => this.#homes.set(inode, path));
        onStored();
        this.#reopened = false;
        this.#askToPersist(paths);
        this.#told &&= this.#owed.size + this.#tooLarge.size > 0;
        this.#tabs.postMessage(paths);
        this.#end();
      };
      transaction.onabort = () => {
        onFailed?.(thrown ?? transaction.error);
        this.#end();
      };
      for (const path of paths) {
        if (this.fs.analyzePath(path).exists) {
          const { ino, mtime } = this.fs.stat(path);
          const bytes = this.fs.readFile(path);
          homes.set(ino, path);
          transaction.objectStore(TABLE).put({ path, bytes, modified: mtime.getTime() });
        } else {
          transaction.objectStore(TABLE).delete(path);
        }
      }
      transaction.commit();
      if (this.#leaving) {
        this.#tabs.postMessage(paths); // what they then read waits for this transaction
      }
    } catch (cause) {
      thrown = cause;
      if (begun) {
        begun.abort();
      } else {
        onFailed?.(cause);
      }
    }
  }

  /**
   * A browser may clear a site that it has not been asked to keep. Some ask the player in turn, so
   * this waits until there is something to lose.
   * @param {string[]} paths
   */
  #askToPersist(paths) {
    if (!this.#asked && paths.some((path) => PRECIOUS.test(path))) {
      this.#asked = true;
      navigator.storage?.persist?.().catch(console.warn);
    }
  }

  /** Safari cuts the connections of a page that is out of sight. */
  async #reopen() {
    this.#reopened = true;
    this.#underWay++;
    try {
      const database = await openDatabase();
      this.#database?.close();
      this.#database = database;
      this.#again = true;
    } catch {
      this.#fail("refused");
    }
    this.#end();
  }

  #end() {
    if (--this.#underWay === 0 && this.#again) {
      this.store();
    }
  }

  /**
   * A stored file that has moved is never left out, as its old name would be gone. Nor is a map
   * that may have been written under a new name.
   * @param {string[]} paths
   * @param {unknown} cause
   */
  #owe(paths, cause) {
    paths.forEach((path) => this.#owed.add(path));
    const full = cause instanceof DOMException && cause.name === "QuotaExceededError";
    if (!full && !this.#reopened) {
      void this.#reopen();
      return;
    }
    const renamed = paths.some(
      (path) => path.endsWith(".ini") && !this.fs.analyzePath(path).exists,
    );
    const [largest] = paths
      .filter((path) => !(renamed && path.endsWith(".ini")))
      .filter((path) => full && this.fs.analyzePath(path).exists)
      .filter((path) => (this.#homes.get(this.fs.stat(path).ino) ?? path) === path)
      .sort((a, b) => this.fs.stat(b).size - this.fs.stat(a).size);
    if (largest) {
      this.#owed.delete(largest);
      this.#tooLarge.add(largest);
      this.#again = this.#owed.size > 0;
    }
    this.#fail(full ? "full" : "refused");
  }

  /** @param {"full" | "refused"} failure */
  #fail(failure) {
    this.failure = failure;
    if (!this.#told) {
      this.#told = true;
      this.game.report(failure === "full" ? FULL : REFUSED);
    }
  }

  /**
   * A file that changes here while theirs is being read is the newer, and is stored after theirs.
   * @param {string[]} paths that another tab has changed
   */
  async #follow(paths) {
    await this.#connected();
    this.store();
    const stamps = paths.map((path) => this.#stamp(path));
    const table = /** @type {IDBDatabase} */ (this.#database).transaction(TABLE).objectStore(TABLE);
    const files = await Promise.all(paths.map((path) => answer(table.get(path))));
    for (const [i, path] of paths.entries()) {
      if (this.#stamp(path) !== stamps[i] || this.#owed.has(path) || this.#tooLarge.has(path)) {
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

  async #connected() {
    try {
      this.#database?.transaction(TABLE);
    } catch {
      await this.#reopen();
    }
  }

  /** @param {StoredFile} file */
  #place({ path, bytes, modified }) {
    this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.fs.writeFile(path, bytes);
    this.fs.utime(path, modified, modified);
    this.#stamps.set(path, this.#stamp(path));
    this.#homes.set(this.fs.stat(path).ino, path);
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
