// A dialog with a text field, for copying and pasting by hand when the browser denies access to the clipboard.

import { dialog, dialogAction, dialogLabel, dialogText } from "./elements.js";
import { showModal } from "./modal.js";

/**
 * Shows the dialog, and waits until it is closed.
 * @param {{label: string, text: string, action: string, onAction: () => void}} contents
 * @returns {Promise<void>}
 */
async function show({ label, text, action, onAction }) {
  dialogLabel.textContent = label;
  dialogText.value = text;
  dialogText.readOnly = text !== "";
  dialogAction.textContent = action;
  dialogAction.onclick = onAction;
  const closed = showModal(dialog);
  dialogText.select();
  await closed;
}

/**
 * Shows the whole text, selected. Returns whether the player copied all of it.
 * @type {(text: string) => Promise<boolean>}
 */
export async function askToCopy(text) {
  let isCopied = false;
  dialogText.oncopy = () => {
    isCopied = dialogText.selectionEnd - dialogText.selectionStart === text.length;
    // The browser fills the clipboard after this event, from the field that is still open.
    if (isCopied) setTimeout(() => dialog.close());
  };
  const onAction = () => {
    dialogText.select();
    // Unlike `navigator.clipboard`, this needs no permission and works without HTTPS.
    document.execCommand("copy");
  };
  await show({ label: "Copy this, and paste it into a message.", text, action: "Copy", onAction });
  dialogText.oncopy = null;
  return isCopied;
}

/**
 * Returns the text that the player pastes, or `undefined` if the player closes the dialog.
 * @returns {Promise<string | undefined>}
 */
export async function askToPaste() {
  /** @type {string | undefined} */
  let pasted;
  const onAction = () => {
    pasted = dialogText.value;
    dialog.close();
  };
  await show({ label: "Paste the code or the link here.", text: "", action: "Open", onAction });
  return pasted;
}
