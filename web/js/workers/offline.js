// The service worker. It keeps one whole release, so a page never mixes the files of two.
// The program puts `const SITE = { release, files }` at the top.

/* global SITE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `letrado ${scope} `;
const name = prefix + SITE.release;

/** @param {string} path */
const fresh = (path) => new Request(new URL(path, scope), { cache: "no-cache" });

async function install() {
  const cache = await caches.open(name);
  // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
  await cache.addAll(SITE.files.map((path) => fresh(path === "index.html" ? "./" : path)));
  const { release } = await (await fetch(fresh("config.json"))).json();
  if (release !== SITE.release) {
    await caches.delete(name);
    throw new Error("the site changed while it was being cached");
  }
}

/** @param {string} [kept] */
async function dropCaches(kept) {
  const old = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== kept);
  await Promise.all(old.map((key) => caches.delete(key)));
}

async function activate() {
  await dropCaches(name);
  await worker.clients.claim();
}

/** A page that is between games asks for this. Another tab may be in the middle of one. */
async function takeOver() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/**
 * Whether the server now has another app in this place. That takes two clear answers, so that a
 * server that is down or erring, or a portal that redirects, costs nobody their offline copy.
 */
async function isReplaced() {
  const config = await fetch(fresh("config.json"), { redirect: "manual" });
  if (!config.ok && config.status !== 404) return false;
  const site = await config.json().catch(() => undefined);
  if (site?.release && site.words) return false;
  const home = await fetch(fresh("./"), { mode: "same-origin" });
  return home.ok && !(await home.text()).includes("<title>Letrado");
}

/**
 * Makes way for a later app, and shows it in the tab that has just asked for this address.
 * @param {string} tab
 */
async function leaveIfReplaced(tab) {
  if (!(await isReplaced().catch(() => false))) return;
  await worker.registration.unregister();
  await dropCaches();
  // A page that is still starting may cut a navigation short, and is then still there.
  for (let tries = 0; tries < 5; tries++) {
    const client = await worker.clients.get(tab);
    if (!(client instanceof WindowClient)) return;
    // With its fragment, the address would be a place in the same page, and load nothing.
    await client.navigate(client.url.split("#")[0]).catch(() => undefined);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.waitUntil(leaveIfReplaced(event.resultingClientId));
  const path = request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  if (request.method !== "GET" || !request.url.startsWith(scope) || !SITE.files.includes(path)) return;
  const cached = caches.match(scope + (path === "index.html" ? "" : path), {
    cacheName: name,
    ignoreVary: true,
  });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
