// Collections are too large for the plain storage, so they stand in a database that all tabs share.

/** @import {Position} from "./messages.js" */
import { Collection } from "./study.js";

const STORE = "collections";
/** A collection that no tab has opened for this long makes room. */
const SHELF_LIFE_MS = 90 * 24 * 3600 * 1000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openStore() {
  const opening = indexedDB.open("tsumego", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" }).createIndex("used", "used");
  return (await resultOf(opening)).transaction(STORE, "readwrite").objectStore(STORE);
}

/**
 * Resolves with false if the browser has no room for it, or forbids storage.
 * @param {Collection} collection
 */
export async function shelve({ id, positions }) {
  try {
    const store = await openStore();
    store.put({ id, positions, used: Date.now() });
    const stale = store.index("used").getAllKeys(IDBKeyRange.upperBound(Date.now() - SHELF_LIFE_MS));
    stale.onsuccess = () => stale.result.forEach((key) => store.delete(key));
    const { transaction } = store;
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}

/** @param {string} id */
export async function unshelve(id) {
  try {
    const store = await openStore();
    /** @type {{id: string, positions: Position[]} | undefined} */
    const stored = await resultOf(store.get(id));
    if (stored) store.put({ ...stored, used: Date.now() });
    return stored && new Collection(stored.positions, id);
  } catch {
    return undefined;
  }
}
