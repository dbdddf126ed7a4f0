/** Games that have ended, in IndexedDB, which has room for years of them. */

import type { Archive } from "../player/player.js";

const STORE = "games";
/** Some browsers never answer, and a deal must not wait for them. */
const PATIENCE_MS = 4000;

function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => IDBRequest<T> | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The archive did not answer")), PATIENCE_MS);
    // Opened each time, since a phone drops the connections of a page that sleeps.
    const opening = indexedDB.open("fairseat", 1);
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore(STORE, { keyPath: "commitment" });
      store.createIndex("spot", ["signed.moderator", "signed.table", "signed.number"]);
    };
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode, { durability: "strict" });
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request?.result as T);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export const browserArchive: Archive = {
  put: (games) => transact<void>("readwrite", (store) => void games.map((game) => store.put(game))),
  at: ({ moderator, table, number }) =>
    transact("readonly", (store) => store.index("spot").getAll([moderator, table, number])),
  all: () => transact("readonly", (store) => store.getAll()),
};
