// A connection to an IndexedDB database, on which each piece of work is one transaction.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  database = null;

  /** @param {string} name @param {number} version @param {Record<string, IDBObjectStoreParameters>} stores */
  constructor(name, version, stores) {
    this.name = name;
    this.version = version;
    this.stores = stores;
  }

  open() {
    const forget = () => (this.database = null);
    const opening = async () => {
      const request = indexedDB.open(this.name, this.version);
      request.onupgradeneeded = () => {
        for (const store of Object.entries(this.stores)) request.result.createObjectStore(...store);
      };
      const database = await resultOf(request);
      database.onclose = forget; // iOS drops the connection of a page that has been asleep.
      database.onversionchange = () => (database.close(), forget());
      return database;
    };
    this.database ??= opening();
    this.database.catch(forget);
    return this.database;
  }

  /**
   * Resolves only once all of it is stored. `work` is given the stores, in their order.
   * @template T @param {IDBTransactionMode} mode @param {(...stores: IDBObjectStore[]) => Promise<T>} work
   */
  async within(mode, work) {
    const names = Object.keys(this.stores);
    const begin = async () =>
      (await this.open()).transaction(names, mode, { durability: "strict" });
    const transaction = await begin().catch(() => ((this.database = null), begin()));
    const stored = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const done = work(...names.map((name) => transaction.objectStore(name)));
    done.catch(() => transaction.error || transaction.abort());
    return (await Promise.all([done, stored]))[0];
  }
}
