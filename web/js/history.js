// Finished games, in IndexedDB.
//
// Each record is its own key. So storing is idempotent, tabs cannot overwrite each other, and a
// record that cannot be read simply stays where it is.

import { reportError } from "./storage.js";

const STORE = "games";
/** A database that never answers must not hold a daily game up for ever. */
const CONNECT_MS = 8000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
const tabs = new BroadcastChannel("letrado.history");

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("letrado", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("IndexedDB did not answer")), CONNECT_MS);
  });
}

/**
 * Runs one transaction to its end. A browser may close the connection at any time, as iOS does in
 * the background, so a failure is tried once more on a new one.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
function transact(mode, work) {
  const attempt = async () => {
    const transaction = (await (database ??= connect())).transaction(STORE, mode);
    const result = work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  };
  return attempt().catch(() => {
    database = undefined;
    return attempt();
  });
}

/**
 * The records that start with a text; none if storage has failed.
 * @param {string} starting
 */
export async function readRecords(starting) {
  try {
    const range = IDBKeyRange.bound(starting, `${starting}\uffff`);
    const { result } = await transact("readonly", (games) => games.getAllKeys(range));
    return result.map(String);
  } catch (error) {
    reportError(error);
    return [];
  }
}

/**
 * @param {string[]} records
 * @returns {Promise<boolean>} Whether they are safe.
 */
export async function storeRecords(records) {
  try {
    await transact("readwrite", (games) => records.forEach((record) => games.put(true, record)));
  } catch (error) {
    reportError(error);
    return false;
  }
  tabs.postMessage(records);
  askToPersist();
  return true;
}

/** @param {(records: string[]) => unknown} listener Called when another tab has stored games. */
export function onNewRecords(listener) {
  tabs.onmessage = ({ data }) => listener(data);
}

let askedToPersist = false;

/** Asks the browser not to erase the site's storage. Over plain HTTP there is no way to ask. */
function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist().catch(() => undefined);
  askedToPersist = true;
}
