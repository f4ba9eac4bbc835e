// The journal: changes to the player's files that have not reached IndexedDB yet.
//
// A closing tab may get no time to finish an IndexedDB write, but a `localStorage` write is immediate. So each change
// goes here first, and is removed once IndexedDB has it. The journal also tells other tabs of the change.

const PREFIX = "duckman-journal/";

/**
 * A file's new text, or `null` if the file is deleted.
 * @typedef {string | null} Change
 */

/**
 * Returns the items of `localStorage` whose keys have this prefix. Blocked storage has none.
 * @type {(prefix: string) => [string, string][]}
 */
export function localStorageItems(prefix) {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @type {(key: string, value: string) => [string, Change]} */
const parseEntry = (key, value) => [key.slice(PREFIX.length), value.startsWith("+") ? value.slice(1) : null];

/** @type {(change: Change) => string} */
const formatChange = (change) => (change === null ? "-" : `+${change}`);

/** @returns {[string, Change][]} */
export const readJournal = () => localStorageItems(PREFIX).map(([key, value]) => parseEntry(key, value));

/**
 * Returns whether the change was stored. It is not if `localStorage` is full or blocked.
 * @type {(path: string, change: Change) => boolean}
 */
export function addToJournal(path, change) {
  try {
    localStorage.setItem(PREFIX + path, formatChange(change));
    return true;
  } catch {
    return false;
  }
}

/**
 * Removes a change, unless a later change to the same file has replaced it.
 * @type {(path: string, change: Change) => void}
 */
export function removeFromJournal(path, change) {
  if (localStorage.getItem(PREFIX + path) === formatChange(change)) localStorage.removeItem(PREFIX + path);
}

/**
 * Calls `listener` with each change that another tab adds.
 * @type {(listener: (path: string, change: Change) => void) => void}
 */
export function watchJournal(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) listener(...parseEntry(key, newValue));
  });
}
