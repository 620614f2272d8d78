// Finished games. The engine holds them for statistics, and IndexedDB keeps them.
//
// Each record is its own key. So storing is idempotent, tabs cannot overwrite each other, and a
// record that cannot be read simply stays where it is.

import * as engine from "./engine.js";
import { report, reportError } from "./storage.js";

const STORE = "games";
/** How many records are replayed before the page gets a turn. */
const BATCH = 200;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Promise<void> | undefined} */
let loading;
const tabs = new BroadcastChannel("letrado.history");

function connect() {
  return (database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("letrado", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  }));
}

/**
 * Runs one transaction to its end.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const transaction = (await connect()).transaction(STORE, mode);
  const result = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {unknown[]} records */
async function replay(records) {
  for (const [index, record] of records.entries()) {
    try {
      engine.remember(String(record));
    } catch {
      report("damaged");
    }
    if (index % BATCH === BATCH - 1) await yieldToPage();
  }
}

/** Unlike a timer, a message is not held back by four milliseconds. */
function yieldToPage() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** Resolves once the engine knows every stored game, or storage has failed. */
export function loadHistory() {
  // A sheet can be asked for while the engine is still on its way.
  return (loading ??= engine.ready
    .then(() => transact("readonly", (store) => store.getAllKeys()))
    .then(({ result }) => replay(result))
    .catch(reportError));
}

/** @param {() => void} changed Called when another tab has stored games. */
export function onHistory(changed) {
  tabs.onmessage = ({ data }) => replay(data).then(changed);
}

/**
 * @param {string[]} records
 * @returns {Promise<boolean>} Whether they are safe.
 */
async function store(records) {
  try {
    await transact("readwrite", (games) => records.forEach((record) => games.put(true, record)));
    tabs.postMessage(records);
    return true;
  } catch (error) {
    reportError(error);
    return false;
  }
}

/** @param {string} record Any game: it is kept only if it counts and is new. */
export async function keep(record) {
  if (engine.remember(record)) await store([record]);
}

/** @param {string} text An exported history. */
export async function importHistory(text) {
  await loadHistory();
  const imported = engine.importHistory(text);
  return { ...imported, stored: await store(imported.added) };
}
