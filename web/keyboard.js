// Decides which keys the game gets, and forwards text that a canvas cannot receive.

import { canvas, isGameRunning, isPartyRunning, isTouchScreen, isTyping, openDialog, textField } from "./elements.js";

/** The keys whose usual action, such as scrolling the page, is blocked during play. */
const CAPTURED_KEYS = /^(Arrow|Page|Space$|Tab$|F11$|Backspace$|Slash$|Quote$|Home$|End$)/;
/** The keys that steer in a party, unless a player has chosen others. */
const PARTY_KEYS = /^(Arrow|Numpad|Key[WASDIJKL]$)/;

/** @type {(event: KeyboardEvent) => boolean} */
const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

/**
 * Whether the keys are Ctrl or Cmd with this capital letter. A layout with no Latin letters has it where QWERTY does.
 * @type {(event: KeyboardEvent, letter: string) => boolean}
 */
const isControlWith = (event, letter) =>
  (event.ctrlKey || event.metaKey) &&
  !event.altKey &&
  (/^[ -~]$/.test(event.key) ? event.key.toUpperCase() === letter : event.code === `Key${letter}`);

/**
 * Stops the game's keys from scrolling or leaving the page. The browser keeps its shortcuts and Shift+Tab.
 * @returns {void}
 */
export function captureKeys() {
  addEventListener("keydown", (event) => {
    // Untrusted events are the ones that this page sends to the game.
    if (!isGameRunning() || openDialog() || !event.isTrusted) return;
    const isForBrowser = isShortcut(event) || event.isComposing || (event.code === "Tab" && event.shiftKey);
    if (CAPTURED_KEYS.test(event.code) && !isForBrowser) event.preventDefault();
    // One player's Ctrl or Alt must not turn another player's steering into a browser shortcut.
    if (isPartyRunning() && PARTY_KEYS.test(event.code)) event.preventDefault();
    // Ctrl+S saves a level in the editor. The browser would offer to save the page, which is of no use.
    if (isControlWith(event, "S")) event.preventDefault();
    (isTyping() ? textField : canvas).focus();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Tells the game which character each key types, so that its prompts can name the keys before they are pressed.
 * @returns {Promise<void>}
 */
export async function readKeyboardLayout() {
  // Only Chromium has this function, and it refuses to answer inside another site's frame.
  const layout = await Reflect.get(navigator, "keyboard")?.getLayoutMap?.().catch(() => undefined);
  Reflect.set(window, "keyboardLayout", new Map(layout));
}

/**
 * A canvas gets no text from a phone's keyboard, an input method or the clipboard.
 * So while the game asks for text, a hidden field has the focus, and its keys and text are forwarded as key events.
 * @returns {void}
 */
export function forwardTextInput() {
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
      // Ctrl+A selects the game's text, not the hidden field's.
      if (isControlWith(event, "A")) event.preventDefault();
      // A character typed with AltGr or Option also arrives as an `input` event.
      else if (type === "keydown" && isShortcut(event) && [...event.key].length === 1) return;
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
  const isUnfinished = (/** @type {Event} */ event) => Reflect.get(event, "isComposing") && !isTouchScreen();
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
