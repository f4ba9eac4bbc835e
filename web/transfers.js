// The clipboard, the share sheet, uploads and downloads. src/shell/platform/browser_transfers.rs calls `transfers`.

import { dialog, fileChooser, isGameRunning, isTouchScreen, textField } from "./elements.js";
import { setQuery } from "./navigation.js";
import { askToCopy, askToPaste } from "./text_dialog.js";

/** One byte more than the game's limit, so that the game can detect a file that is too large. */
const MAX_UPLOAD_BYTES = 32 * 2 ** 20 + 1;

/** @typedef {"copied" | "shared" | "cancelled"} CopyOutcome */

/**
 * The results that the game has not taken yet.
 * @type {(["pasted" | "error", string] | ["file", string, Uint8Array] | [CopyOutcome])[]}
 */
const inbox = [];

/**
 * Shows an error as one of the game's own notices.
 * @type {(sentence: string) => void}
 */
export const notify = (sentence) => void inbox.push(["error", sentence]);

/** @type {(files: FileList) => Promise<void>} */
async function receiveFiles(files) {
  const [file, ...others] = files;
  if (!file) return;
  try {
    inbox.push(["file", file.name, new Uint8Array(await file.slice(0, MAX_UPLOAD_BYTES).arrayBuffer())]);
    if (others.length) notify(`Only ${file.name} was opened. Open one file at a time.`);
  } catch {
    notify(`Could not read ${file.name}. A browser can open a file, but not a folder.`);
  }
}

/**
 * Returns `undefined` if the browser has no share sheet, or refuses to open it.
 * @type {(text: string) => Promise<CopyOutcome | undefined>}
 */
async function useShareSheet(text) {
  try {
    // A daily result is several lines, of which the link is only the last.
    await navigator.share(text.includes("\n") ? { text } : { url: text });
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : undefined;
  }
}

/**
 * Returns `undefined` if the browser denies access to the clipboard.
 * @type {(text: string) => Promise<CopyOutcome | undefined>}
 */
async function useClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return undefined;
  }
}

export const transfers = {
  take: () => inbox.shift(),
  link: (/** @type {string} */ code) => `${location.origin}${location.pathname}#${code}`,

  /** @type {(text: string) => Promise<void>} */
  async copy(text) {
    // People expect the share sheet on a phone, and the clipboard on a computer.
    const [first, second] = isTouchScreen() ? [useShareSheet, useClipboard] : [useClipboard, useShareSheet];
    const outcome = (await first(text)) ?? (await second(text));
    inbox.push([outcome ?? ((await askToCopy(text)) ? "copied" : "cancelled")]);
  },

  /** @type {() => Promise<void>} */
  async paste() {
    try {
      inbox.push(["pasted", await navigator.clipboard.readText()]);
    } catch {
      const text = await askToPaste();
      if (text !== undefined) inbox.push(["pasted", text]);
    }
  },

  /** @type {() => void} */
  open() {
    // Without this, choosing the same file again would fire no change event.
    fileChooser.value = "";
    // A browser silently refuses to open the dialog unless a tap, a click or a key has just come before.
    if (navigator.userActivation?.isActive === false) {
      notify("The browser did not open the file dialog. Choose the button with a tap, a click or a key.");
    } else {
      fileChooser.click();
    }
  },

  /** @type {(name: string, text: string) => void} */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // The download starts asynchronously, so the URL has to stay valid for a while.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  limitTyping: (/** @type {string} */ maxLength) => textField.setAttribute("maxlength", maxLength),
};

/**
 * Listens for pastes, chosen or dropped files, and new links.
 * @returns {void}
 */
export function setUpTransfers() {
  addEventListener("paste", (event) => {
    if (event.target !== textField && !dialog.open) inbox.push(["pasted", event.clipboardData?.getData("text") ?? ""]);
  });
  fileChooser.addEventListener("change", () => fileChooser.files && receiveFiles(fileChooser.files));
  // A page accepts a drop only if it cancels `dragover`.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) receiveFiles(event.dataTransfer.files);
    else inbox.push(["pasted", event.dataTransfer?.getData("text") ?? ""]);
  });
  addEventListener("hashchange", () => {
    if (!/^#duck/i.test(location.hash)) return;
    if (isGameRunning()) {
      inbox.push(["file", "this link", new TextEncoder().encode(location.hash.slice(1))]);
      // The code is removed from the address, so that opening the same link again fires this event.
      setQuery("");
    } else {
      location.reload();
    }
  });
}
