// Offline play, and moving to a new release between games.

import { used } from "./files.js";
import { isSingleFile, siteUrl } from "./transport/network.js";

/** @typedef {"ready" | "preparing" | "unavailable"} OfflineState */

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 300_000;

/** @type {ServiceWorkerContainer | undefined} Undefined over plain HTTP on a network. */
const workers = isSingleFile ? undefined : navigator.serviceWorker;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {OfflineState} */
let state = isSingleFile ? "ready" : workers ? "preparing" : "unavailable";
/** @type {Set<(state: OfflineState) => void>} */
const listeners = new Set();
let caching = false;
/** How many of the files in use the worker has confirmed; -1 until there is a worker. */
let kept = -1;
let pause = FIRST_PAUSE_MS;
let retry = 0;
/** Whether a reload would now cost the player nothing. */
let isUntouched = () => false;

/** Whether the page would open with no connection. After a failure it is "unavailable" until the next try. */
export function offlineState() {
  return state;
}

/**
 * @param {(state: OfflineState) => void} listener Called on each change of state.
 * @returns {() => void} A function that removes the listener.
 */
export function onOfflineState(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {OfflineState} next */
function setState(next) {
  // A fully cached release still works offline, even if caching the next release fails.
  if (kept === used.paths.size) next = "ready";
  if (state === next) return;
  state = next;
  for (const listener of listeners) listener(state);
}

/**
 * Caches the site in the background, and keeps it up to date.
 * @param {() => boolean} mayReload Whether the page may reload now for a later release. By default, that
 *   release waits for the site's tabs to close.
 */
export function goOffline(mayReload = () => false) {
  isUntouched = mayReload;
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // The first worker to take control is of the page's own release, so it needs no reload.
    if (controlled) location.reload();
    controlled = true;
  });
  used.events.addEventListener("use", () => cacheOrRetry(workers));
  addEventListener("online", () => cacheOrRetry(workers));
  // Browsers check for updates on navigation, but an installed app can stay open for weeks without one.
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
    // Confirm the cached files first: offline, the update check fails even though all may be cached.
    if (workers.controller) await keepLanguages(workers).catch(() => undefined);
    await cacheLatest(workers);
    await keepLanguages(workers);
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

/**
 * Has the service worker cache the optional files in use. It loops because more files may come into use while
 * it waits for the reply.
 * @param {ServiceWorkerContainer} workers
 */
async function keepLanguages(workers) {
  while (kept < used.paths.size) {
    const paths = [...used.paths];
    const { port1, port2 } = new MessageChannel();
    (await workers.ready).active?.postMessage({ used: paths }, [port2]);
    const { data: isKept } = await new Promise((resolve) => (port1.onmessage = resolve));
    if (!isKept) throw new Error("a language could not be cached");
    kept = paths.length;
  }
  setState("ready");
}

function offerOnceInstalled() {
  registration?.installing?.addEventListener("statechange", offerUpdate);
}

/** Lets a release that is waiting take over, if reloading now would interrupt nothing. */
export function offerUpdate() {
  if (isUntouched() && !document.querySelector("dialog[open], #page:not([hidden])"))
    registration?.waiting?.postMessage("");
}
