// What the browser has stored for the site, read and written without the page's own code.

/**
 * @typedef {{path: string, modified: number, base64: string}} StoredFile
 * @typedef {{name: string, version: number, table: string, key: string, files: StoredFile[]}} Database
 */

/**
 * IndexedDB answers only once every write that was begun before is done.
 * @param {import("playwright-core").Page} page at any address of the site
 * @returns {Promise<Database>}
 */
export function readDatabase(page) {
  return page.evaluate(async () => {
    /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("starbeat"));
    const [table] = database.objectStoreNames;
    const records = database.transaction(table).objectStore(table);
    const files = (await answer(records.getAll())).map(({ bytes, ...rest }) => ({
      ...rest,
      base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
    }));
    database.close();
    const { name, version } = database;
    return { name, version, table, key: String(records.keyPath), files };
  });
}

/**
 * @param {import("playwright-core").Page} page at an address of the site that starts no game
 * @param {Database} database
 */
export function writeDatabase(page, database) {
  return page.evaluate(async ({ name, version, table, key, files }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      const records = request.result.createObjectStore(table, { keyPath: key });
      for (const { base64, ...rest } of files) {
        records.put({ ...rest, bytes: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)) });
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, database);
}
