// The name of the cache that the page and the service worker share.

/**
 * All of the sites on an origin share its caches, so the name includes the address of the game's folder.
 * @returns {string}
 */
export const cacheName = () => `duckman ${new URL("./", location.href)}`;
