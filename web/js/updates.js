// Offline play, and moving to a new release between games.

import { siteUrl } from "./files.js";
import { isUntouched } from "./play/stage.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Caches the site in the background. Over plain HTTP on a network there is no service worker. */
export async function goOffline() {
  try {
    const { serviceWorker } = navigator;
    let controlled = Boolean(serviceWorker.controller);
    serviceWorker.addEventListener("controllerchange", () => {
      // The first worker takes over a page of its own release.
      if (controlled) location.reload();
      controlled = true;
    });
    const registered = await serviceWorker.register(siteUrl("offline.js"));
    registration = registered;
    const watch = () => registered.installing?.addEventListener("statechange", offerUpdate);
    registered.addEventListener("updatefound", watch);
    watch();
    offerUpdate();
    // An installed app can stay open for weeks without a navigation, which is what checks.
    const check = () => document.hidden || registered.update().catch(() => undefined);
    document.addEventListener("visibilitychange", check);
    void check();
  } catch {
    // The game plays as well online.
  }
}

/** Lets a release that is waiting take over, if reloading now would interrupt nothing. */
export function offerUpdate() {
  if (isUntouched() && !document.querySelector("dialog[open]")) registration?.waiting?.postMessage("");
}
