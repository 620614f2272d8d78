// Offline play, and moving to a new release between games.

import { siteUrl } from "./files.js";
import { isUntouched } from "./play/stage.js";

/** @typedef {"ready" | "preparing" | "unavailable"} OfflineState */

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 300_000;

/** @type {ServiceWorkerContainer | undefined} Over plain HTTP on a network there is none. */
const workers = navigator.serviceWorker;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {OfflineState} */
let state = "unavailable";
if (workers) state = workers.controller ? "ready" : "preparing";
/** @type {Set<(state: OfflineState) => void>} */
const listeners = new Set();
let caching = false;
let pause = FIRST_PAUSE_MS;
let retry = 0;

/** Whether the page would open with no connection. After a failure it is "unavailable" until the next try. */
export function offlineState() {
  return state;
}

/**
 * @param {(state: OfflineState) => void} listener Hears of each change.
 * @returns {() => void} Stops listening.
 */
export function onOfflineState(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {OfflineState} next */
function setState(next) {
  // A release that is cached stays of use, whatever becomes of the next one.
  if (state === "ready" || state === next) return;
  state = next;
  for (const listener of listeners) listener(state);
}

/** Caches the site in the background, and keeps it up to date. */
export function goOffline() {
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // The first worker takes over a page of its own release.
    if (controlled) location.reload();
    controlled = true;
  });
  void workers.ready.then(() => setState("ready"));
  addEventListener("online", () => cacheOrRetry(workers));
  // An installed app can stay open for weeks without a navigation, which is what checks.
  document.addEventListener("visibilitychange", () => document.hidden || cacheOrRetry(workers));
  void cacheOrRetry(workers);
}

/** @param {ServiceWorkerContainer} workers */
async function cacheOrRetry(workers) {
  if (caching) return;
  caching = true;
  clearTimeout(retry);
  setState("preparing");
  try {
    await cacheLatest(workers);
    pause = FIRST_PAUSE_MS;
  } catch {
    setState("unavailable");
    retry = setTimeout(() => cacheOrRetry(workers), pause);
    pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
  }
  caching = false;
}

/** @param {ServiceWorkerContainer} workers */
async function cacheLatest(workers) {
  // A browser forgets a registration whose first worker failed, so each try registers again.
  registration = await workers.register(siteUrl("offline.js"));
  registration.addEventListener("updatefound", offerOnceInstalled);
  offerOnceInstalled();
  offerUpdate();
  if (!registration.installing) await registration.update();
  const worker = registration.installing;
  if (!worker) return;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  if (worker.state === "redundant") throw new Error("the site could not be cached");
}

function offerOnceInstalled() {
  registration?.installing?.addEventListener("statechange", offerUpdate);
}

/** Lets a release that is waiting take over, if reloading now would interrupt nothing. */
export function offerUpdate() {
  if (isUntouched() && !document.querySelector("dialog[open]")) registration?.waiting?.postMessage("");
}
