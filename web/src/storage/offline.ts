// Offline play, and moving to a new release between games.

import { signal } from "@preact/signals";
import { used } from "../engine/files.ts";
import { isSingleFile, siteUrl } from "../engine/transport/network.ts";

type OfflineState = "ready" | "preparing" | "unavailable";

/**
 * When a later release may take over, which reloads every tab. `if-alone` spares a game in another tab, and
 * `at-once` is for a link that only the later release can open.
 */
type Reloading = "never" | "if-alone" | "at-once";

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 300_000;

/** Undefined over plain HTTP on a network. */
const workers: ServiceWorkerContainer | undefined = isSingleFile ? undefined : navigator.serviceWorker;
let registration: ServiceWorkerRegistration | undefined;
let caching = false;
/** How many of the files in use the worker has confirmed; -1 until there is a worker. */
let kept = -1;
let pause = FIRST_PAUSE_MS;
let retry = 0;
let reloading: Reloading = "never";

/**
 * Whether the page would open with no connection. After a failure it is "unavailable" until the next try. A
 * page that has not begun to cache the site has no state.
 */
export const offlineState = signal<OfflineState | undefined>(undefined);

function setState(next: OfflineState) {
  // A fully cached release still works offline, even if caching the next release fails.
  offlineState.value = kept === used.paths.size ? "ready" : next;
}

/** Caches the site in the background, and keeps it up to date. */
export function goOffline() {
  if (offlineState.peek()) return;
  offlineState.value = isSingleFile ? "ready" : workers ? "preparing" : "unavailable";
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

async function cacheOrRetry(workers: ServiceWorkerContainer) {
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

async function cacheLatest(workers: ServiceWorkerContainer) {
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
 */
async function keepLanguages(workers: ServiceWorkerContainer) {
  while (kept < used.paths.size) {
    const paths = [...used.paths];
    const { port1, port2 } = new MessageChannel();
    (await workers.ready).active?.postMessage({ used: paths }, [port2]);
    const { data: isKept } = await new Promise<MessageEvent<boolean>>(
      (resolve) => (port1.onmessage = resolve),
    );
    if (!isKept) throw new Error("a language could not be cached");
    kept = paths.length;
  }
  setState("ready");
}

function offerOnceInstalled() {
  registration?.installing?.addEventListener("statechange", offerUpdate);
}

/** Lets a release that is waiting take over, if the screen allows it. */
function offerUpdate() {
  if (reloading !== "never") registration?.waiting?.postMessage(reloading);
}

/** Says whether the page may now reload for a later release. If it never may, that waits for its tabs to close. */
export function allowReloads(when: Reloading) {
  reloading = when;
  offerUpdate();
}
