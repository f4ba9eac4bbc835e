// Sets up the page, downloads the game and starts it.

import { canvas, message, progress } from "./elements.js";
import { reportErrors, showCrash, showError } from "./errors.js";
import { gameFileUrl, redirectGameRequests } from "./game_files.js";
import { keepStorage } from "./keep_storage.js";
import { captureKeys, forwardTextInput, readKeyboardLayout } from "./keyboard.js";
import { captureBackButton, setQuery } from "./navigation.js";
import { storeForOfflinePlay } from "./offline.js";
import { setUpSound } from "./sound.js";
import { files, loadFiles } from "./storage.js";
import { notify, setUpTransfers, transfers } from "./transfers.js";

/** @type {typeof import("xz-decompress")} */
const xz = Reflect.get(window, "xz-decompress");

/**
 * The relay that the game's server has named in a header, as `duckman serve` does.
 * @type {string | undefined}
 */
let relay;

/** The functions that src/shell/platform calls. */
const page = {
  relay: () => relay,
  setQuery,
  showCrash,
  /** An iPhone has no full screen for pages. */
  canFullScreen: () => Boolean(document.fullscreenEnabled),
  // The whole document goes full screen, because nothing outside the full-screen element can take the focus. If the
  // browser refuses, the game notices and turns its setting off.
  enterFullScreen: () => page.canFullScreen() && document.documentElement.requestFullscreen().catch(() => {}),
  exitFullScreen: () => document.fullscreenElement && document.exitFullscreen(),
};

/**
 * Calls `listener` when the game shows its first screen, which it names in the page's title.
 * @type {(listener: () => void) => void}
 */
function onFirstScreen(listener) {
  const plainTitle = document.title;
  new MutationObserver((_changes, observer) => {
    if (document.title === plainTitle) return;
    observer.disconnect();
    listener();
  }).observe(document.getElementsByTagName("title")[0], { childList: true });
}

/**
 * Downloads the game and shows the progress. The page decompresses it, so that the download is small from any
 * web server. With gzip it would be a third larger.
 * @returns {Promise<Response>}
 */
async function download() {
  const response = await fetch(gameFileUrl("duckman.wasm.xz"));
  if (!response.ok || !response.body) throw new Error(`duckman.wasm.xz: ${response.status} ${response.statusText}`);
  const relayHeader = response.headers.get("Duckman-Relay");
  if (relayHeader) relay = new URL(relayHeader, location.href).origin;
  const copy = response.clone();
  // The other files wait until then, so that they do not slow this download.
  onFirstScreen(() => storeForOfflinePlay(copy));
  const length = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      if (length) progress.value = received / length;
      message.textContent = `Loading… ${(received / 1e6).toFixed(1)} MB`;
      stream.enqueue(chunk);
    },
  });
  const wasm = new xz.XzReadableStream(response.body.pipeThrough(counter));
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}

/** @returns {Promise<void>} */
async function start() {
  if (!xz) throw new Error("xz-decompress.js did not load.");
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL2. Turn on its graphics acceleration, or try another browser.");
  }
  canvas.toggleAttribute("data-touch", matchMedia("(pointer: coarse)").matches);
  Reflect.set(window, "duckman", { files, page, transfers });
  setUpSound();
  captureKeys();
  captureBackButton();
  forwardTextInput();
  setUpTransfers();
  reportErrors();
  redirectGameRequests();
  keepStorage();
  // Imported only now, because it captures `AudioContext` as it loads, and must get the wrapped one.
  /** @type {typeof import("./duckman.js")} */
  const { default: init } = await import(gameFileUrl("duckman.js"));
  const [compiled] = await Promise.all([WebAssembly.compileStreaming(download()), loadFiles(notify), readKeyboardLayout()]);
  // The message is cleared before the game starts, because the game writes there if its link is invalid.
  message.textContent = "";
  await init({ module_or_path: compiled });
  progress.remove();
}

start().catch((error) => showError(`Duck-Man cannot start: ${error.message}`));
