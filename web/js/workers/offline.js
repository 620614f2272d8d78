// The service worker. It keeps one whole release, so a page never mixes the files of two.
// The program puts `const SITE = { release, files }` above this line.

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

async function activate() {
  const old = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== name);
  await Promise.all(old.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** A page that is between games asks for this. Another tab may be in the middle of one. */
async function takeOver() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  if (request.method !== "GET" || !request.url.startsWith(scope) || !SITE.files.includes(path)) return;
  const cached = caches.match(scope + (path === "index.html" ? "" : path), {
    cacheName: name,
    ignoreVary: true,
  });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
