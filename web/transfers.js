// The clipboard, uploads and downloads. src/shell/platform/browser_transfers.rs calls the `transfers` object.

/** One byte more than the game's limit, so that the game can detect a file that is too large. */
const MAX_UPLOAD_BYTES = 32 * 2 ** 20 + 1;

/**
 * The items that the game has not taken yet: pasted text, or a file's name and bytes.
 * @type {(string | [string, Uint8Array])[]}
 */
const inbox = [];

/** @type {(file: File | undefined) => Promise<void>} */
async function receiveFile(file) {
  if (file) inbox.push([file.name, new Uint8Array(await file.slice(0, MAX_UPLOAD_BYTES).arrayBuffer())]);
}

const transfers = {
  take: () => inbox.shift(),
  link: (/** @type {string} */ code) => `${location.origin}${location.pathname}#${code}`,

  /**
   * Copies text. If the browser denies access to the clipboard, the player is asked to copy it by hand.
   * @type {(text: string) => Promise<void>}
   */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      prompt("Copy this link:", text);
    }
  },

  /** @type {() => Promise<void>} */
  async paste() {
    try {
      inbox.push(await navigator.clipboard.readText());
    } catch {
      const text = prompt("Paste the code or the link here:");
      if (text) inbox.push(text);
    }
  },

  /** @type {() => void} */
  open() {
    const chooser = /** @type {HTMLInputElement} */ (document.getElementById("file"));
    // Without this, choosing the same file again would fire no change event.
    chooser.value = "";
    chooser.onchange = () => receiveFile(chooser.files?.[0]);
    chooser.click();
  },

  /** @type {(name: string, text: string) => void} */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // The download starts asynchronously, so the URL has to stay valid for a while.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  limitTyping: (/** @type {string} */ maxLength) => document.getElementById("text")?.setAttribute("maxlength", maxLength),
};

/**
 * Makes `transfers` available to the game, and listens for pastes, dropped files and new links.
 * @returns {void}
 */
export function setUpTransfers() {
  Reflect.set(window, "transfers", transfers);
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) inbox.push(event.clipboardData?.getData("text") ?? "");
  });
  // A page accepts a drop only if it cancels `dragover`.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receiveFile(event.dataTransfer?.files[0]);
  });
  addEventListener("hashchange", () => {
    if (!location.hash.startsWith("#duck")) return;
    // While a message is shown the game is not running, so the link needs a fresh start.
    if (document.getElementById("message")?.textContent) location.reload();
    else {
      inbox.push(["this link", new TextEncoder().encode(location.hash.slice(1))]);
      // The code is removed from the address, so that opening the same link again fires this event.
      history.replaceState(null, "", location.pathname);
    }
  });
}
