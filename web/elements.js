// The page's elements, and what their state says about the game.

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = byId("game");
export const message = byId("message");
export const reloadButton = byId("reload");
export const crashReportLink = /** @type {HTMLAnchorElement} */ (byId("crash-report"));
export const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
export const textField = /** @type {HTMLInputElement} */ (byId("text"));
export const fileChooser = /** @type {HTMLInputElement} */ (byId("file"));
export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
export const dialogLabel = byId("dialog-label");
export const dialogText = /** @type {HTMLTextAreaElement} */ (byId("dialog-text"));
export const dialogAction = byId("dialog-action");
export const installOffer = /** @type {HTMLDialogElement} */ (byId("install-offer"));

export const openDialog = () => [dialog, installOffer].find(({ open }) => open);
export const isInFrame = () => window.top !== window;

/** A message covers the page while the game is loading, and after it has stopped. */
export const isGameRunning = () => !message.textContent;
export const isTouchScreen = () => canvas.hasAttribute("data-touch");

// src/shell/platform/browser_window.rs sets these attributes.
export const isTyping = () => canvas.hasAttribute("data-typing");
export const isPartyRunning = () => canvas.hasAttribute("data-party");
export const isAtMainMenu = () => canvas.hasAttribute("data-main-menu");
export const hasUnsavedWork = () => canvas.hasAttribute("data-unsaved");
