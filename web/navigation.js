// The page's address, and the browser's Back button.
//
// A page cannot cancel Back. So the page adds a second history entry, and the player normally stays on that one.
// Arriving at the first entry means that Back was pressed.

import { canvas, isAtMainMenu, isGameRunning, openDialog } from "./elements.js";

const FIRST_ENTRY = "first";
const SECOND_ENTRY = "second";

/** The address that a reload should open. Each history entry has its own, so it is set again after each move. */
let address = location.href;

/**
 * Replaces the query and the fragment of the address.
 * @type {(query: string) => void}
 */
export function setQuery(query) {
  address = location.pathname + query;
  history.replaceState(history.state, "", address);
}

/** @returns {void} */
function addSecondEntry() {
  // Browsers skip the entries that a page adds before the player has touched it.
  const hasBeenUsed = navigator.userActivation?.hasBeenActive ?? true;
  if (history.state === SECOND_ENTRY || !hasBeenUsed || isAtMainMenu() || !isGameRunning()) return;
  history.replaceState(FIRST_ENTRY, "");
  history.pushState(SECOND_ENTRY, "");
}

/** @returns {void} */
function handleBack() {
  const dialog = openDialog();
  if ((isAtMainMenu() && !dialog) || !isGameRunning()) {
    history.back();
    return;
  }
  // Adding a new entry instead would make the browser skip it, because no touch has come in between.
  history.forward();
  if (dialog) {
    dialog.close();
    return;
  }
  for (const type of ["keydown", "keyup"]) {
    canvas.dispatchEvent(new KeyboardEvent(type, { key: "BrowserBack", code: "BrowserBack" }));
  }
}

/**
 * Makes Back pause the game or go back one screen. It leaves the page only from the main menu.
 * @returns {void}
 */
export function captureBackButton() {
  for (const event of ["keyup", "pointerup"]) addEventListener(event, addSecondEntry, { capture: true });
  new MutationObserver(addSecondEntry).observe(canvas, { attributeFilter: ["data-main-menu"] });
  addEventListener("popstate", ({ state }) => {
    // An entry with no state is a link that the player has just opened in this tab.
    if (state === null) return;
    history.replaceState(state, "", address);
    if (state === FIRST_ENTRY) handleBack();
  });
}
