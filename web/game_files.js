// Finds this version's files. Each one's path has a hash of its contents, so a page never gets another version's.

/**
 * Returns the address of a file such as `music/title.ogg`.
 * @type {(name: string) => string}
 */
export const gameFileUrl = (name) => new URL(GAME_FILES[name], location.href).href;

/**
 * Redirects the game's requests for music and fonts, which it asks for by name.
 * @returns {void}
 */
export function redirectGameRequests() {
  const { fetch } = window;
  window.fetch = (resource, options) => {
    const isGameFile = typeof resource === "string" && Object.hasOwn(GAME_FILES, resource);
    return fetch(isGameFile ? gameFileUrl(resource) : resource, options);
  };
}
