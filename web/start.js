// Loads the game and does for it what only a page can: sound on a gesture, keys that stay in the game,
// text from an input method, and saying what has gone wrong.

import { manageTransfers } from "./transfers.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const message = byId("message");
const canvas = byId("game");
const textField = /** @type {HTMLInputElement} */ (byId("text"));
/** @type {typeof import("xz-decompress")} */
const xz = Reflect.get(window, "xz-decompress");
const KEPT_FROM_BROWSER = /^(Arrow|Page|Space$|Tab$|F11$|Backspace$|Slash$|Quote$|Home$|End$)/;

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
 * Keeps the game's keys from scrolling the page or leaving it. Shortcuts stay the browser's, and so does Shift+Tab.
 * @returns {void}
 */
function keepKeys() {
  addEventListener("keydown", (event) => {
    if (message.textContent || !event.isTrusted) return;
    const isTheBrowsers = isShortcut(event) || event.isComposing || (event.code === "Tab" && event.shiftKey);
    if (KEPT_FROM_BROWSER.test(event.code) && !isTheBrowsers) event.preventDefault();
    // The editor saves the level on this, and the browser would offer to save the page.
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
 * So while the game asks for text, an unseen field has the keyboard, and passes its keys and text on as key events.
 * @returns {void}
 */
function passTextOn() {
  /** @type {(type: string, key: KeyboardEventInit) => void} */
  const send = (type, key) => void canvas.dispatchEvent(new KeyboardEvent(type, key));
  /** @type {string[]} */
  let sent = [];
  const forget = () => void ([sent, textField.value] = [[], ""]);
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    textField.addEventListener(type, (event) => {
      if (event.isComposing || ["Process", "Dead", "Unidentified"].includes(event.key) || event.keyCode === 229) return;
      // What types with AltGr or Option comes as text, below.
      if (type === "keydown" && isShortcut(event) && [...event.key].length === 1) return;
      if (!isShortcut(event) && event.key !== "Tab" && !/^F\d/.test(event.key)) event.preventDefault();
      // A phone's Enter and Backspace have a name but no position.
      const isUnplaced = !event.code && ["Enter", "Backspace"].includes(event.key);
      send(type, isUnplaced ? { key: event.key, code: event.key } : event);
      // The name has changed behind the field's back, so what the field holds says nothing about it any more.
      if (type === "keydown" && event.defaultPrevented) forget();
    });
  }
  // A phone's keyboard rewrites the word as it goes, so whatever it takes back is rubbed out first.
  const sendChange = () => {
    const typed = [...textField.value].slice(0, textField.maxLength);
    const changed = sent.findIndex((character, index) => character !== typed[index]);
    const kept = changed < 0 ? sent.length : changed;
    const erased = sent.slice(kept).map(() => ({ key: "Backspace", code: "Backspace" }));
    for (const key of [...erased, ...typed.slice(kept).map((key) => ({ key }))]) {
      ["keydown", "keyup"].forEach((type) => send(type, key));
    }
    sent = typed;
  };
  // A desktop's input method shows its own draft, so only the finished text is wanted from it.
  const isDraft = (/** @type {Event} */ event) => Reflect.get(event, "isComposing") && !canvas.hasAttribute("data-touch");
  textField.addEventListener("input", (event) => isDraft(event) || sendChange());
  textField.addEventListener("compositionend", sendChange);
  // The game must not take the field's turn for a loss of focus.
  addEventListener("blur", (event) => event.relatedTarget === textField && event.stopPropagation(), { capture: true });
  const moveFocus = () => (isTyping() ? textField : canvas).focus();
  new MutationObserver(() => {
    forget();
    moveFocus();
  }).observe(canvas, { attributeFilter: ["data-typing"] });
  // Some phones show their keyboard only for a focus that a tap has given.
  canvas.addEventListener("click", moveFocus);
}

/**
 * The game saves itself on this event, but cannot draw again.
 * @returns {void}
 */
function explainLostGraphics() {
  canvas.addEventListener("webglcontextlost", () => {
    canvas.dispatchEvent(new FocusEvent("blur"));
    message.textContent = "The browser has taken the graphics away. Your game is saved, and the title can continue it.";
  });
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
  if (!xz) throw new Error("xz-decompress.js did not load.");
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL2. Turn on its graphics acceleration, or try another browser.");
  }
  canvas.toggleAttribute("data-touch", matchMedia("(pointer: coarse)").matches);
  manageSound();
  keepKeys();
  passTextOn();
  manageTransfers();
  explainLostGraphics();
  // Imported only now, because it takes hold of `AudioContext` as it loads.
  const { default: init } = await import("./duckman.js");
  const compiled = await WebAssembly.compileStreaming(download());
  // The game writes here too, if its link is wrong.
  message.textContent = "";
  await init({ module_or_path: compiled });
}

start()
  .catch((error) => (message.textContent = `Duck-Man cannot start: ${error.message}`))
  .finally(() => progress?.remove());
