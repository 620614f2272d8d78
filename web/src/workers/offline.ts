// The service worker. It caches one release, so that a page never mixes the files of two. The cache holds all
// of the page itself with its pictures, and the languages that are in use.
// The program puts `const SITE = { release, files, first }` at the top.

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
const prefix = `letrado ${scope} `;
const name = prefix + SITE.release;

const fresh = (path: string) => new Request(new URL(path, scope), { cache: "no-cache" });

/** The dictionaries of the other grid sizes are large, and most players never need them. */
const ON_DEMAND = /\/accepted-\d+\.txt$/;

const isOptional = (path: string) =>
  /^(words|messages)\/|coach-plain|documents_bg|^preview|^guide.*png/.test(path);

/** The language of a file of messages, whatever ending an earlier release gave it. */
const languageOfMessages = (path: string) => /^messages\/([a-z]+)/.exec(path)?.[1];

/**
 * The files to cache when `used` are in use. A word file brings its language's other lists, and a file of
 * messages brings the rest of that language's messages.
 */
function withCompanions(used: string[]) {
  const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/"));
  const folders = used.filter((path) => path.startsWith("words/")).map(folderOf);
  const languages = used.map(languageOfMessages);
  const isCompanion = (path: string) =>
    (folders.includes(folderOf(path)) && !ON_DEMAND.test(path)) ||
    languages.includes(languageOfMessages(path) ?? "");
  return SITE.files.filter((path) => used.includes(path) || isCompanion(path));
}

/** @param names The names of the caches to list. */
async function cachedPaths(names: string[]) {
  const lists = await Promise.all(names.map(async (key) => (await caches.open(key)).keys()));
  return lists.flat().map(({ url }) => url.slice(scope.length));
}

async function ownCaches() {
  return (await caches.keys()).filter((key) => key.startsWith(prefix));
}

async function isCurrent() {
  const { release } = await (await fetch(fresh("config.json"))).json();
  return release === SITE.release;
}

async function install() {
  const earlier = await cachedPaths(await ownCaches());
  const used = [...SITE.first, ...earlier];
  const paths = new Set([...SITE.files.filter((path) => !isOptional(path)), ...withCompanions(used)]);
  const cache = await caches.open(name);
  // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
  await cache.addAll([...paths].map((path) => fresh(path === "index.html" ? "./" : path)));
  if (!(await isCurrent())) {
    await caches.delete(name);
    throw new Error("the site changed while it was being cached");
  }
  if (await isEarlyReleaseStuck(earlier)) await worker.skipWaiting();
}

/**
 * Whether a tab shows release 0.1.1 or 0.1.0 at a link that they cannot read. Those releases do not ask a
 * later one to take over there. Only they cached their messages as JSON.
 */
async function isEarlyReleaseStuck(cached: string[]) {
  const isEarly = cached.some((path) => /^messages\/.*\.json$/.test(path));
  return isEarly && (await ownTabs()).some(({ url }) => /#(c\/2|[lr]\/3|f\/)/.test(url));
}

async function ownTabs() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(scope));
}

/**
 * Caches the languages that a page has come to use, and returns whether it could. If the server has moved on
 * to another release, they are left for that release's worker.
 */
async function keep(used: string[]) {
  const cached = await cachedPaths([name]);
  const missing = withCompanions(used).filter((path) => !cached.includes(path));
  if (missing.length === 0) return true;
  if (!(await isCurrent())) return false;
  await (await caches.open(name)).addAll(missing.map(fresh));
  return true;
}

async function answer({ data, ports: [reply] }: ExtendableMessageEvent) {
  if (data.used) reply.postMessage(await keep(data.used).catch(() => false));
  else await takeOver(data === "at-once");
}

/** Activates this release. Unless that is urgent, it waits while another tab is open, which may be in a game. */
async function takeOver(isUrgent: boolean) {
  if (isUrgent || (await ownTabs()).length <= 1) await worker.skipWaiting();
}

async function dropCaches(kept?: string) {
  const old = (await ownCaches()).filter((key) => key !== kept);
  await Promise.all(old.map((key) => caches.delete(key)));
}

async function activate() {
  await dropCaches(name);
  await worker.clients.claim();
}

/**
 * Whether the server now serves another app at this address. Both config.json and the home page must clearly
 * show so. A server that is down or failing, or a portal that redirects, then costs nobody their offline
 * copy.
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
 * If another app has replaced the site, removes this worker and its caches, and loads that app in the tab
 * that has just asked for this address.
 */
async function leaveIfReplaced(tab: string) {
  if (!(await isReplaced().catch(() => false))) return;
  await worker.registration.unregister();
  await dropCaches();
  // A page that is still starting may cancel the navigation, so it is tried again while the page remains.
  for (let tries = 0; tries < 5; tries++) {
    const client = await worker.clients.get(tab);
    if (!(client instanceof WindowClient)) return;
    // The fragment is removed, because a navigation to a fragment of the same page loads nothing.
    await client.navigate(client.url.split("#")[0]).catch(() => undefined);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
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
