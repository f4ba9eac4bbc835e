// Starts and stops the game's sound, as browsers require.

import { isGameRunning, message } from "./elements.js";

/**
 * Resumes the game's audio on a key press or a touch, and suspends it while the page is hidden or the game has stopped.
 * Browsers allow sound only after such a gesture, but the game creates its audio context at startup.
 * @returns {void}
 */
export function setUpSound() {
  // An iPhone's silent switch mutes every other type of session. The game has its own mute button.
  const session = Reflect.get(navigator, "audioSession");
  if (session) session.type = "playback";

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
      if (document.hidden || !isGameRunning()) context.suspend();
      else context.resume();
    }
  };
  for (const event of ["keydown", "pointerdown", "pointerup", "visibilitychange"]) {
    document.addEventListener(event, update, { capture: true });
  }
  new MutationObserver(update).observe(message, { childList: true });
}
