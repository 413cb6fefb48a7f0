import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from "idb";

const VERSION = 1;

/** An `idb` database that opens when it is needed, and again whenever its connection has gone. */
export function database<Schema extends DBSchema>(
  name: string,
  create: (database: IDBPDatabase<Schema>) => void,
) {
  let connection: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = () => (connection = undefined);

  async function open() {
    connection ??= openDB<Schema>(name, VERSION, {
      upgrade: create,
      terminated: forget, // iOS drops the connection of a page that has been asleep.
      blocking(_current, _wanted, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
    });
    connection.catch(forget);
    return connection;
  }

  /** Over every store. It resolves only once all of it is on disk, and otherwise stores nothing. */
  async function transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (transaction: IDBPTransaction<Schema, StoreNames<Schema>[], Mode>) => Promise<T>,
  ) {
    async function begin() {
      const opened = await open();
      return opened.transaction([...opened.objectStoreNames], mode, { durability: "strict" });
    }
    const transaction = await begin().catch(() => {
      forget();
      return begin();
    });
    const result = work(transaction);
    result.catch(() => transaction.error || transaction.abort()).catch(() => {});
    return (await Promise.all([result, transaction.done]))[0];
  }

  return { open, transact };
}
