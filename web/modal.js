// Shows a dialog over the game.

import { canvas } from "./elements.js";

/**
 * A gamepad cannot reach a dialog's buttons, so any new press closes the dialog. Returns the timer that polls.
 * @type {(dialog: HTMLDialogElement) => number}
 */
function closeOnGamepadPress(dialog) {
  let wasPressed = true;
  let hasNewPress = false;
  return setInterval(() => {
    const isPressed = navigator.getGamepads?.().some((gamepad) => gamepad?.buttons.some((button) => button.pressed));
    hasNewPress ||= isPressed && !wasPressed;
    // It closes on the release, because the game would otherwise get the focus in time to act on the press.
    if (hasNewPress && !isPressed) dialog.close();
    wasPressed = isPressed;
  }, 50);
}

/**
 * Opens the dialog at once, and gives the focus back to the game when it is closed.
 * @type {(dialog: HTMLDialogElement) => Promise<void>}
 */
export async function showModal(dialog) {
  dialog.showModal();
  const gamepadTimer = closeOnGamepadPress(dialog);
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  clearInterval(gamepadTimer);
  canvas.focus();
}
