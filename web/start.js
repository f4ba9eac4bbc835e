// Loads the game and does for it what only a page can: sound on a gesture, and keys that do not scroll.

import init from "./duckman.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const message = byId("message");
/** @type {typeof import("xz-decompress")} */
const xz = Reflect.get(window, "xz-decompress");
const KEPT_FROM_BROWSER = /^(Arrow|Page|Space$|Backspace$|Slash$|Quote$|Home$|End$)/;

/**
 * A browser lets sound start only in answer to a key or a touch, and the game opens its context before either.
 * @returns {void}
 */
function manageSound() {
  /** @type {AudioContext[]} */
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const update = () => contexts.forEach((context) => (document.hidden ? context.suspend() : context.resume()));
  for (const event of ["keydown", "pointerdown", "pointerup", "visibilitychange"]) {
    document.addEventListener(event, update, { capture: true });
  }
}

/**
 * The page unpacks the game itself, so that it is small from any host. Gzip would leave it a third larger.
 * @returns {Promise<Response>}
 */
async function download() {
  const response = await fetch("duckman.wasm.xz");
  if (!response.ok || !response.body) throw new Error(`duckman.wasm.xz: ${response.status} ${response.statusText}`);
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
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL2. Turn on its graphics acceleration, or try another browser.");
  }
  manageSound();
  addEventListener("keydown", (event) => {
    if (KEPT_FROM_BROWSER.test(event.code) && !event.altKey && !event.metaKey) event.preventDefault();
    byId("game").focus();
  });
  byId("game").addEventListener("contextmenu", (event) => event.preventDefault());
  const compiled = await WebAssembly.compileStreaming(download());
  // The game writes here too, if its link is wrong.
  message.textContent = "";
  await init({ module_or_path: compiled });
}

start()
  .catch((error) => (message.textContent = `Duck-Man cannot start: ${error.message}`))
  .finally(() => progress.remove());
