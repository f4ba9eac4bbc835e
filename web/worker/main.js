// The service worker, which stores the whole game and serves it with no network. ../offline.js starts it.
//
// Workbox downloads a version and checks each file's hash. If one file is missing or wrong, the version is not used.
// A complete version takes over at once, but only pages that open later get it: the files of older versions stay in
// the cache until no page can need them.

import { PrecacheController } from "workbox-precaching";
import { cacheName } from "../cache_name.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const precache = new PrecacheController({ cacheName: cacheName() });
precache.addToCacheList(VERSION_FILES);

/** @type {(url: string) => string} */
const withoutQuery = (url) => url.replace(/[?#].*/, "");

/** @type {(url: string) => boolean} */
const isGamePage = (url) => [folder, `${folder}index.html`].includes(withoutQuery(url));

/**
 * Returns the key that a file is stored under, or `undefined` if it is not the game's. Other sites may be in subfolders.
 * @type {(url: string) => string | undefined}
 */
function cacheKey(url) {
  if (isGamePage(url)) return precache.getCacheKeyForURL("index.html");
  // These paths have hashes, and may belong to the version of a page that is still open.
  if (url.startsWith(`${folder}files/`)) return url;
  return precache.getCacheKeyForURL(url);
}

/** @type {(request: Request, key: string) => Promise<Response>} */
async function respond(request, key) {
  const stored = await caches.match(key, { cacheName: cacheName(), ignoreVary: true }).catch(() => undefined);
  return stored ?? fetch(request);
}

/**
 * Deletes the files of other versions, unless another page or an update in progress may need them.
 * @type {(event: ExtendableEvent) => Promise<void>}
 */
async function deleteOtherVersions(event) {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const isOnlyPage = windows.filter(({ url }) => isGamePage(url)).length === 1;
  const { installing, waiting } = worker.registration;
  if (isOnlyPage && !installing && !waiting) await precache.activate(event);
}

/**
 * Downloads any file that is no longer stored. Some sites delete every cache on their origin but their own.
 * @type {(event: ExtendableEvent) => Promise<void>}
 */
async function restoreMissingFiles(event) {
  for (const [url, key] of precache.getURLsToCacheKeys()) {
    if (await precache.matchPrecache(url)) continue;
    const params = { cacheKey: key, integrity: precache.getIntegrityForCacheKey(key) };
    await Promise.all(precache.strategy.handleAll({ event, request: url, params }));
  }
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  precache.install(event);
});

// This lets the first visit continue if the network goes away.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const key = event.request.method === "GET" && cacheKey(event.request.url);
  if (key) event.respondWith(respond(event.request, key));
});

// A page that has started sends the address of its script, which shows whether it belongs to this version.
worker.addEventListener("message", (event) => {
  if (!precache.getCacheKeyForURL(event.data?.script)) return;
  event.waitUntil(deleteOtherVersions(event).then(() => restoreMissingFiles(event)));
});
