//! Detects a file dialog that fails to open.
//!
//! `rfd` returns `None` both when the player cancels and when there is no dialog to show. Only its
//! log tells the two apart.

use std::{
    fmt::Debug,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::log::{
    Level,
    tracing::{Event, Subscriber, field::Field},
    tracing_subscriber::{Layer, layer::Context},
};

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// A log layer that notices the errors of `rfd`.
pub(crate) struct DialogErrorWatcher;

impl<S: Subscriber> Layer<S> for DialogErrorWatcher {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if *event.metadata().level() != Level::ERROR {
            return;
        }
        // `rfd` tries a desktop portal first and zenity last, so only an error about zenity is final.
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message" && format!("{value:?}").contains("with zenity") {
                HAS_FAILED.store(true, Ordering::Relaxed);
            }
        });
    }
}

/// Returns whether a dialog has failed since the last call.
pub(super) fn take_failure() -> bool {
    HAS_FAILED.swap(false, Ordering::Relaxed)
}
