// Starts the service worker (worker/main.js), and has it look for updates.

import { cacheName } from "./cache_name.js";
import { isInFrame } from "./elements.js";

const FIRST_RETRY_MILLISECONDS = 10_000;

/**
 * Gives the worker a file that the page has already downloaded. The HTTP cache may not keep one so large.
 * @type {(response: Response) => Promise<void>}
 */
async function storeDownload(response) {
  const cache = await caches.open(cacheName());
  if (!(await cache.match(response.url))) await cache.put(response.url, response);
}

/**
 * Returns whether the worker got all of its files.
 * @type {(worker: ServiceWorker) => Promise<boolean>}
 */
async function waitForInstall(worker) {
  while (worker.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state !== "redundant";
}

/**
 * Stores the server's version, unless it is stored already. Returns whether that worked.
 * @returns {Promise<boolean>}
 */
async function storeLatestVersion() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (!registration.installing) await registration.update();
    if (registration.installing) return await waitForInstall(registration.installing);
    registration.active?.postMessage({ script: import.meta.url });
    return true;
  } catch {
    // There is no network, or the browser refuses the worker. The game does not need either.
    return false;
  }
}

/**
 * Stores the game for play with no network, and keeps the stored copy up to date.
 * @param {Response} download An unread copy of the game's download.
 * @returns {Promise<void>}
 */
export async function storeForOfflinePlay(download) {
  // The site around a frame needs the network anyway. itch.io also gives each upload a new path, so every version
  // would leave a copy behind.
  if (isInFrame() || !("serviceWorker" in navigator)) return;
  await storeDownload(download).catch(() => {});

  let retryDelay = FIRST_RETRY_MILLISECONDS;
  let retryTimer = 0;
  const update = async () => {
    const isStored = await storeLatestVersion();
    clearTimeout(retryTimer);
    if (isStored) return;
    retryTimer = setTimeout(update, retryDelay);
    retryDelay = Math.min(2 * retryDelay, 360 * FIRST_RETRY_MILLISECONDS);
  };
  addEventListener("online", update);
  // An installed app can stay open for weeks without loading its page again.
  document.addEventListener("visibilitychange", () => document.hidden || update());
  await update();
}
