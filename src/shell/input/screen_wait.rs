//! Measures whether the player has had time to see the screen, from when it was first drawn.

use std::time::Duration;

use bevy::prelude::*;

/// The frames after a change whose times do not count. Each frame's time is the length of the frame
/// before it, so the first is from before the change, and the second was spent drawing the screen.
const FRAMES_BEFORE_SHOWN: u8 = 2;

/// How much longer the screen must be shown before the player is taken to have seen it.
#[derive(Resource, Default)]
pub(crate) struct ScreenWait {
    /// The number of times that the screen has changed.
    screen_number: u64,
    remaining: Duration,
    frames_before_shown: u8,
}

impl ScreenWait {
    /// Starts the wait for a new screen.
    pub(crate) fn restart(&mut self, wait: Duration) {
        *self = Self {
            screen_number: self.screen_number + 1,
            remaining: wait,
            frames_before_shown: FRAMES_BEFORE_SHOWN,
        };
    }

    /// Makes the wait last for at least this long from now.
    pub(crate) fn extend(&mut self, wait: Duration) {
        self.remaining = self.remaining.max(wait);
    }

    /// Counts one frame's time. Call this after the frame's input has been handled, because a press
    /// may have been made at the very start of that time.
    pub(crate) fn count_frame(&mut self, delta: Duration) {
        match self.frames_before_shown.checked_sub(1) {
            Some(frames) => self.frames_before_shown = frames,
            None => self.remaining = self.remaining.saturating_sub(delta),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.remaining.is_zero()
    }

    /// Returns a number that identifies the screen, once the player has seen it.
    pub(super) fn seen_screen(&self) -> Option<u64> {
        self.is_over().then_some(self.screen_number)
    }
}
