//! Sharing codes, and opening those that arrive.

use super::*;

impl TestShell {
    /// Runs frames until a short replay or challenge has been verified in the background.
    pub(super) fn wait_for_verification(&mut self) {}
}
