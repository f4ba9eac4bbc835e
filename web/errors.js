// Explains why the game has stopped, instead of leaving a frozen picture.

import { canvas, crashReportLink, message, progress, reloadButton } from "./elements.js";

/**
 * Covers the game with a message and a Reload button.
 * @type {(text: string) => void}
 */
export function showError(text) {
  // One error often causes others, and the first one is the most useful.
  if (!reloadButton.hidden) return;
  progress.remove();
  message.textContent = text;
  reloadButton.hidden = false;
  reloadButton.focus();
}

/**
 * @param {string} [report] The report of a panic, which the player can download.
 * @returns {void}
 */
export function showCrash(report) {
  if (report) {
    crashReportLink.href = URL.createObjectURL(new Blob([report], { type: "text/plain" }));
    crashReportLink.hidden = false;
  }
  showError("Duck-Man has stopped because of an error. Reload the page to continue from your last save.");
}

/**
 * Shows a message when the game cannot run another frame.
 * @returns {void}
 */
export function reportErrors() {
  // The game saves itself on this event, but cannot draw again.
  canvas.addEventListener("webglcontextlost", () => {
    canvas.dispatchEvent(new FocusEvent("blur"));
    showError("The browser has reset its graphics. Reload the page to continue from your last save.");
  });
  // The game cannot recover from an error that passes through its code. Errors from elsewhere, such as a browser
  // extension, leave it running.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error?.stack?.includes("/duckman.js")) showCrash();
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) showCrash();
  });
}
