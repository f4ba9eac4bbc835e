// The player's files, in IndexedDB. src/shell/platform/browser.rs calls `files`.
//
// The game reads and writes synchronously, and IndexedDB is asynchronous. So every file is loaded into memory at the
// start, and each change goes to memory, to the journal (see journal.js), and then to IndexedDB.

import { openDB } from "idb";
import { hasUnsavedWork } from "./elements.js";
import { addToJournal, localStorageItems, readJournal, removeFromJournal, watchJournal } from "./journal.js";

/** @typedef {import("./journal.js").Change} Change */

const DATABASE = "duckman";
const STORE = "files";
/** Every file's path begins with this. */
const FOLDER = "duckman/";
const verifiedKey = new URLSearchParams(location.search).get("verify");
const RETRY_MILLISECONDS = 5000;
const LOAD_ATTEMPTS = 4;
const LOAD_RETRY_MILLISECONDS = 300;
const BLOCKED = "the browser's storage is blocked";
const FULL = "the browser's storage is full";

/**
 * The text of each file, by its path.
 * @type {Map<string, string>}
 */
const texts = new Map();
/**
 * The changes that IndexedDB does not have yet.
 * @type {Map<string, Change>}
 */
const pending = new Map();
/**
 * The journal entries that this tab must remove once IndexedDB is up to date.
 * @type {Map<string, Change>}
 */
const journalled = new Map();
/**
 * The `localStorage` keys of migrated files, which are removed once IndexedDB has the files.
 * @type {string[]}
 */
const migratedKeys = [];
/** Tells other tabs of the changes that did not fit in the journal. */
const channel = new BroadcastChannel("duckman-files");

let isBlocked = true;
/** Whether IndexedDB refused the last write. */
let isFailing = false;
let isFlushing = false;
/** @type {(sentence: string) => void} */
let notify = () => {};

/**
 * Runs one transaction. It has its own connection, because Safari closes those of a tab in the background.
 * @template T
 * @param {(store: import("idb").IDBPObjectStore<unknown, ["files"], "files", "readwrite">) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(work) {
  const database = await openDB(DATABASE, 1, { upgrade: (created) => void created.createObjectStore(STORE) });
  try {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const [result] = await Promise.all([work(transaction.store), transaction.done]);
    return result;
  } finally {
    database.close();
  }
}

/**
 * Writes all of the changes to IndexedDB, or none of them. Returns whether they were written.
 * @type {(changes: [string, Change][]) => Promise<boolean>}
 */
const commit = (changes) =>
  transact(async (store) => {
    await Promise.all(changes.map(([path, text]) => (text === null ? store.delete(path) : store.put(text, path))));
    return true;
  }).catch(() => false);

/** @type {(path: string, change: Change) => void} */
function applyInMemory(path, change) {
  if (change === null) texts.delete(path);
  else texts.set(path, change);
}

/** Whether a file's last change would be lost if the tab closed now. */
const isOnlyInMemory = (/** @type {string} */ path) => pending.has(path) && journalled.get(path) !== pending.get(path);

/** Whether both the journal and IndexedDB have refused a file's last change. */
const hasWriteFailed = (/** @type {string} */ path) => isFailing && isOnlyInMemory(path);

/**
 * Writes the pending changes to IndexedDB, one batch at a time, until none is left or a write fails.
 * @returns {Promise<void>}
 */
async function flush() {
  if (isFlushing) return;
  isFlushing = true;
  // Changes made in the same frame belong together, such as a game's score and the removal of its save.
  await Promise.resolve();
  do {
    const changes = [...pending];
    const entries = [...journalled];
    const wasFailing = isFailing;
    // The extra item shows whether IndexedDB accepts writes, even when nothing is pending.
    isFailing = !(await commit([...changes, ["write-test", ""]]));
    if (isFailing) {
      if (!wasFailing && [...pending.keys()].some(hasWriteFailed)) notify(`Could not save: ${FULL}.`);
      break;
    }
    for (const [path, change] of changes) {
      if (pending.get(path) === change) pending.delete(path);
    }
    for (const [path, change] of entries.filter(([path]) => !pending.has(path))) {
      removeFromJournal(path, change);
      journalled.delete(path);
    }
    for (const key of migratedKeys.splice(0)) localStorage.removeItem(key);
  } while (pending.size);
  isFlushing = false;
}

/**
 * Writes or deletes a file. Returns the reason if it cannot, and the file is then unchanged.
 * @type {(path: string, change: Change) => string | undefined}
 */
function changeFile(path, change) {
  if (isBlocked) return BLOCKED;
  if (addToJournal(path, change)) {
    journalled.set(path, change);
  } else {
    if (isFailing) {
      if (change !== null && change.length > (texts.get(path)?.length ?? 0)) return FULL;
      // A change that frees space must not wait behind the ones that do not fit.
      commit([[path, change]]);
    }
    // An older entry for the file must leave the journal too, even if another tab added it.
    const older = new Map(readJournal()).get(path);
    if (older !== undefined) journalled.set(path, older);
    channel.postMessage([path, change]);
  }
  applyInMemory(path, change);
  pending.set(path, change);
  flush();
  return undefined;
}

export const files = {
  isBlocked: () => isBlocked,
  /**
   * A script can put a replay for `?verify=` under any key of `localStorage`.
   * @type {(path: string) => string | undefined}
   */
  read: (path) => (path === verifiedKey ? new Map(localStorageItems(path)).get(path) : undefined) ?? texts.get(path),
  exists: (/** @type {string} */ path) => files.read(path) !== undefined,
  list: () => [...texts.keys()],
  write: changeFile,
  remove: (/** @type {string} */ path) => changeFile(path, null),
  hasWriteFailed,
  isOnlyInMemory,
};

/**
 * Queues the files that are stored directly in `localStorage`, as older versions store them, for IndexedDB.
 * @returns {void}
 */
function migrateFromLocalStorage() {
  for (const [key, text] of localStorageItems(FOLDER).filter(([key]) => key !== verifiedKey)) {
    // A tab that still runs an older version can write a file that IndexedDB has too. Both versions are kept.
    const isConflict = texts.has(key) && texts.get(key) !== text;
    const path = isConflict ? `${key}.migrated-${Date.now()}` : key;
    texts.set(path, text);
    pending.set(path, text);
    migratedKeys.push(key);
  }
}

/**
 * Reads every file from IndexedDB, and returns whether that worked. Safari sometimes fails a page's first attempt.
 * @returns {Promise<boolean>}
 */
async function loadDatabase() {
  for (let attempt = 0; attempt < LOAD_ATTEMPTS; attempt++) {
    try {
      const [paths, stored] = await transact((store) => Promise.all([store.getAllKeys(), store.getAll()]));
      paths.forEach((path, index) => texts.set(String(path), stored[index]));
      return true;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, LOAD_RETRY_MILLISECONDS));
    }
  }
  return false;
}

/**
 * Loads the files. If IndexedDB cannot be read, storage counts as blocked, so that no unread file is replaced.
 * @param {(sentence: string) => void} showNotice Reports a write that fails after the game has made it.
 * @returns {Promise<void>}
 */
export async function loadFiles(showNotice) {
  notify = showNotice;
  /**
   * The changes that other tabs make during the load, which are newer than what is loaded.
   * @type {[string, Change][]}
   */
  const duringLoad = [];
  /** @type {(path: string, change: Change) => void} */
  const applyFromOtherTab = (path, change) => {
    if (isBlocked) duringLoad.push([path, change]);
    applyInMemory(path, change);
    // This tab's older change may be on its way to IndexedDB, and land last. The newer one is then written after it.
    if (isFlushing && pending.has(path)) pending.set(path, change);
    else pending.delete(path);
    // A hidden tab runs no frames, so this is the game's only chance to put back a draft that it still has open.
    if (document.hidden) dispatchEvent(new Event("fileschanged"));
  };
  watchJournal(applyFromOtherTab);
  channel.onmessage = ({ data: [path, change] }) => applyFromOtherTab(path, change);
  // A page that comes back from the browser's cache has missed the other tabs' changes.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  // Cancelling this event makes the browser ask whether to leave.
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork() || [...pending.keys()].some(isOnlyInMemory)) event.preventDefault();
  });

  // The journal is read first. An entry that another tab removes in the meantime is then in IndexedDB.
  const journal = readJournal();
  if (!(await loadDatabase())) return;
  migrateFromLocalStorage();
  for (const [path, change] of journal) {
    applyInMemory(path, change);
    pending.set(path, change);
    journalled.set(path, change);
  }
  isBlocked = false;
  for (const [path, change] of duringLoad) applyFromOtherTab(path, change);
  await flush();
  setInterval(() => isFailing && flush(), RETRY_MILLISECONDS);
}
