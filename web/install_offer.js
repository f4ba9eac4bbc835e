// Explains how to install the game in Safari, which deletes a site's storage after seven days without a visit.

import { canvas, installOffer, isAtMainMenu, isInFrame } from "./elements.js";
import { showModal } from "./modal.js";

/** @typedef {"ios" | "mac"} Device */

/**
 * Returns the kind of device if the game is in a tab of Safari that can install it. Other browsers on iOS count as
 * Safari, because they have its engine and its limit.
 * @returns {Device | undefined}
 */
export function safariDevice() {
  const agent = navigator.userAgent;
  const isInstalled = Reflect.get(navigator, "standalone") || matchMedia("(display-mode: standalone)").matches;
  // Chromium calls itself Safari too. A browser inside another app does not, and cannot install anything.
  if (isInstalled || isInFrame() || !agent.includes("Safari/") || agent.includes("Chrome/")) return undefined;
  const isMac = agent.includes("Macintosh");
  // An iPad calls itself a Mac.
  if (/iPhone|iPad/.test(agent) || (isMac && navigator.maxTouchPoints > 0)) return "ios";
  // Add to Dock came with Safari 17.
  return isMac && Number(/Version\/(\d+)/.exec(agent)?.[1]) >= 17 ? "mac" : undefined;
}

/** @type {(device: Device) => Promise<void>} */
export async function offerInstallation(device) {
  installOffer.dataset.device = device;
  // A key that is still held from the previous screen must not close the offer before it is read.
  installOffer.onkeydown = (event) => void (event.repeat && event.preventDefault());
  // A dropped file or a new link can start a game behind the offer.
  const observer = new MutationObserver(() => isAtMainMenu() || installOffer.close());
  observer.observe(canvas, { attributeFilter: ["data-main-menu"] });
  await showModal(installOffer);
  observer.disconnect();
}
