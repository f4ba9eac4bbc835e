// Stops the browser from deleting the player's files, by asking it, or by offering installation in Safari.

import { canvas, isAtMainMenu, openDialog } from "./elements.js";
import { offerInstallation, safariDevice } from "./install_offer.js";
import { files } from "./storage.js";

/** The files that a player would miss. Settings are quick to make again. */
const VALUABLE_FILES = /^duckman\/(scores\.ron$|(saves|replays|levels|drafts)\/)/;
const LAST_ASKED_KEY = "duckman-asked-to-keep";
const QUIET_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

let hasAskedBrowser = false;

/**
 * Returns whether the player may be asked now, and if so starts a month in which they may not.
 * @returns {boolean}
 */
function mayAskAndRecordIt() {
  try {
    if (Date.now() - Number(localStorage.getItem(LAST_ASKED_KEY)) < QUIET_MILLISECONDS) return false;
    localStorage.setItem(LAST_ASKED_KEY, String(Date.now()));
    return true;
  } catch {
    // With no record of the question, it would come back on every visit.
    return false;
  }
}

/** @returns {Promise<void>} */
async function askBrowser() {
  hasAskedBrowser = true;
  // A page without HTTPS has no `navigator.storage`.
  if (!navigator.storage?.persist || (await navigator.storage.persisted())) return;
  // Firefox asks the player. The others decide silently, and may agree on a later visit.
  if (!navigator.userAgent.includes("Firefox/") || mayAskAndRecordIt()) await navigator.storage.persist();
}

/** @returns {void} */
function protectFiles() {
  if (!isAtMainMenu() || openDialog() || !files.list().some((path) => VALUABLE_FILES.test(path))) return;
  if (!hasAskedBrowser) askBrowser().catch(() => {});
  const device = safariDevice();
  if (device && mayAskAndRecordIt()) offerInstallation(device);
}

/**
 * Acts at the main menu, so that no question covers a game, and only when the player has something to lose.
 * @returns {void}
 */
export function keepStorage() {
  new MutationObserver(protectFiles).observe(canvas, { attributeFilter: ["data-main-menu"] });
}
