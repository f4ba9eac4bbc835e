// Text and files on their way into the game and out of it. src/shell/platform/browser_transfers.rs calls these.

/** One byte more than the game takes, so that it can tell a file that is too large. */
const MOST_BYTES = 32 * 2 ** 20 + 1;

/**
 * Pasted text, or a name and some bytes.
 * @type {(string | [string, Uint8Array])[]}
 */
const inbox = [];

/** @type {(file: File | undefined) => Promise<void>} */
async function receive(file) {
  if (file) inbox.push([file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())]);
}

const transfers = {
  take: () => inbox.shift(),
  link: (/** @type {string} */ code) => `${location.origin}${location.pathname}#${code}`,

  /**
   * A browser may refuse its clipboard, and then the player copies by hand.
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
    chooser.value = "";
    chooser.onchange = () => receive(chooser.files?.[0]);
    chooser.click();
  },

  /** @type {(name: string, text: string) => void} */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  limitTyping: (/** @type {string} */ most) => document.getElementById("text")?.setAttribute("maxlength", most),
};

/**
 * Offers those to the game, and listens for what comes unasked: a paste, a dropped file or another link.
 * @returns {void}
 */
export function manageTransfers() {
  Reflect.set(window, "transfers", transfers);
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) inbox.push(event.clipboardData?.getData("text") ?? "");
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer?.files[0]);
  });
  addEventListener("hashchange", () => {
    if (!location.hash.startsWith("#duck")) return;
    // A page that shows a message has no game to take it.
    if (document.getElementById("message")?.textContent) location.reload();
    else {
      inbox.push(["this link", new TextEncoder().encode(location.hash.slice(1))]);
      // Otherwise the same link would change nothing a second time.
      history.replaceState(null, "", location.pathname);
    }
  });
}
