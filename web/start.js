// Loads the game, and handles what it cannot do from WebAssembly: starting sound after a gesture, capturing keys,
// forwarding text from an input method, and showing errors.

import { setUpTransfers } from "./transfers.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const message = byId("message");
const canvas = byId("game");
const textField = /** @type {HTMLInputElement} */ (byId("text"));
/** @type {typeof import("xz-decompress")} */
const xz = Reflect.get(window, "xz-decompress");
/** The keys whose usual action, such as scrolling the page, is blocked during play. */
const CAPTURED_KEYS = /^(Arrow|Page|Space$|Tab$|F11$|Backspace$|Slash$|Quote$|Home$|End$)/;

/**
 * Resumes the game's audio on a key press or a touch, and suspends it while the page is hidden.
 * Browsers allow sound only after such a gesture, but the game creates its audio context at startup.
 * @returns {void}
 */
function setUpSound() {
  /** @type {AudioContext[]} */
  const contexts = [];
  // The game does not expose its context, so the constructor is wrapped to collect it.
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const update = () => {
    for (const context of contexts) {
      if (document.hidden) context.suspend();
      else context.resume();
    }
  };
  for (const event of ["keydown", "pointerdown", "pointerup", "visibilitychange"]) {
    document.addEventListener(event, update, { capture: true });
  }
}

/**
 * Stops the game's keys from scrolling or leaving the page. The browser keeps its shortcuts and Shift+Tab.
 * @returns {void}
 */
function captureKeys() {
  addEventListener("keydown", (event) => {
    // A message means that the game is not running. Untrusted events come from `forwardTextInput`.
    if (message.textContent || !event.isTrusted) return;
    const isForBrowser = isShortcut(event) || event.isComposing || (event.code === "Tab" && event.shiftKey);
    if (CAPTURED_KEYS.test(event.code) && !isForBrowser) event.preventDefault();
    // In the editor Ctrl+S saves the level, so the browser must not offer to save the page.
    if (event.key === "s" && (event.ctrlKey || event.metaKey) && document.title.includes(" - Editor")) event.preventDefault();
    (isTyping() ? textField : canvas).focus();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @type {(event: KeyboardEvent) => boolean} */
const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;
const isTyping = () => canvas.hasAttribute("data-typing");

/**
 * A canvas gets no text from a phone's keyboard, an input method or the clipboard.
 * So while the game asks for text, a hidden field has the focus, and its keys and text are forwarded as key events.
 * @returns {void}
 */
function forwardTextInput() {
  /** @type {(type: string, key: KeyboardEventInit) => void} */
  const send = (type, key) => void canvas.dispatchEvent(new KeyboardEvent(type, key));
  /**
   * The characters in the field that the game has already been sent.
   * @type {string[]}
   */
  let sent = [];
  const clearField = () => {
    sent = [];
    textField.value = "";
  };
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    textField.addEventListener(type, (event) => {
      // An input method is handling this key, and its text will arrive as an `input` event.
      if (event.isComposing || ["Process", "Dead", "Unidentified"].includes(event.key) || event.keyCode === 229) return;
      // A character typed with AltGr or Option also arrives as an `input` event.
      if (type === "keydown" && isShortcut(event) && [...event.key].length === 1) return;
      if (!isShortcut(event) && event.key !== "Tab" && !/^F\d/.test(event.key)) event.preventDefault();
      // On a phone, Enter and Backspace have a `key` but no `code`, which the game needs.
      const lacksCode = !event.code && ["Enter", "Backspace"].includes(event.key);
      send(type, lacksCode ? { key: event.key, code: event.key } : event);
      // The game has handled this key itself, so the field's contents no longer match the game's text.
      if (type === "keydown" && event.defaultPrevented) clearField();
    });
  }
  // A phone's keyboard can rewrite the current word, so the changed characters are deleted and typed again.
  const sendChange = () => {
    const typed = [...textField.value].slice(0, textField.maxLength);
    const firstChange = sent.findIndex((character, index) => character !== typed[index]);
    const unchanged = firstChange < 0 ? sent.length : firstChange;
    const erased = sent.slice(unchanged).map(() => ({ key: "Backspace", code: "Backspace" }));
    for (const key of [...erased, ...typed.slice(unchanged).map((key) => ({ key }))]) {
      send("keydown", key);
      send("keyup", key);
    }
    sent = typed;
  };
  // A desktop's input method shows the unfinished text itself, so only its final text is forwarded.
  const isUnfinished = (/** @type {Event} */ event) => Reflect.get(event, "isComposing") && !canvas.hasAttribute("data-touch");
  textField.addEventListener("input", (event) => {
    if (!isUnfinished(event)) sendChange();
  });
  textField.addEventListener("compositionend", sendChange);
  // Moving the focus to the field must not look to the game like losing the focus.
  addEventListener("blur", (event) => event.relatedTarget === textField && event.stopPropagation(), { capture: true });
  const moveFocus = () => (isTyping() ? textField : canvas).focus();
  new MutationObserver(() => {
    clearField();
    moveFocus();
  }).observe(canvas, { attributeFilter: ["data-typing"] });
  // Some phones show their keyboard only when a tap gives the field the focus.
  canvas.addEventListener("click", moveFocus);
}

/**
 * Shows a message when the WebGL context is lost. The game saves itself on that event, but cannot draw again.
 * @returns {void}
 */
function reportLostContext() {
  canvas.addEventListener("webglcontextlost", () => {
    canvas.dispatchEvent(new FocusEvent("blur"));
    message.textContent = "The browser has reset its graphics. Your game is saved, and you can continue it from the main menu.";
  });
}

/**
 * Downloads the game and shows the progress. The page decompresses it, so that the download is small from any
 * web server. With gzip it would be a third larger.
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
  if (!xz) throw new Error("xz-decompress.js did not load.");
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL2. Turn on its graphics acceleration, or try another browser.");
  }
  canvas.toggleAttribute("data-touch", matchMedia("(pointer: coarse)").matches);
  setUpSound();
  captureKeys();
  forwardTextInput();
  setUpTransfers();
  reportLostContext();
  // Imported only now, because it captures `AudioContext` as it loads, and must get the wrapped one.
  const { default: init } = await import("./duckman.js");
  const compiled = await WebAssembly.compileStreaming(download());
  // The message is cleared before the game starts, because the game writes there if its link is invalid.
  message.textContent = "";
  await init({ module_or_path: compiled });
}

start()
  .catch((error) => (message.textContent = `Duck-Man cannot start: ${error.message}`))
  .finally(() => progress?.remove());
