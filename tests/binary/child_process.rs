//! A child process that cannot outlive its test.

use std::process::Child;

/// A child process that is killed when it is dropped, even if the test fails.
pub(crate) struct KillOnDrop(pub Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
