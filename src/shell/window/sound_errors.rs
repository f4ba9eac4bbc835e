//! Keeps a sound device that has been unplugged from spinning a core and flooding the terminal.
//!
//! The sound thread then fails, logs the failure and tries again, for ever and with no pause. Bevy
//! keeps that thread private, so its log is the one place where it can be slowed down.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use bevy::log::{
    tracing::{self, Subscriber},
    tracing_subscriber::{Layer, layer::Context},
};

/// Errors closer together than this are one run.
const RUN_GAP: Duration = Duration::from_millis(50);
/// A hiccup logs a few errors, and must not be made into a silence.
const LONGEST_HICCUP: u32 = 20;
const REST: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct SoundErrorThrottle(Mutex<ErrorBurst>);

#[derive(Default)]
struct ErrorBurst {
    errors: u32,
    /// Until when another error belongs to it.
    lasts_until: Option<Instant>,
}

impl ErrorBurst {
    /// Counts an error, and says whether to show it and how long to rest.
    fn count(&mut self, now: Instant) -> (bool, Duration) {
        self.errors = if self.lasts_until.is_some_and(|end| now < end) {
            self.errors.saturating_add(1)
        } else {
            1
        };
        let rest = if self.errors > LONGEST_HICCUP {
            REST
        } else {
            Duration::ZERO
        };
        self.lasts_until = Some(now + rest + RUN_GAP);
        (self.errors == 1, rest)
    }
}

impl<S: Subscriber> Layer<S> for SoundErrorThrottle {
    fn event_enabled(&self, event: &tracing::Event<'_>, _: Context<'_, S>) -> bool {
        if !event.metadata().target().starts_with("rodio::stream") {
            return true;
        }
        let (is_shown, rest) = self
            .0
            .lock()
            .map_or((true, Duration::ZERO), |mut run| run.count(Instant::now()));
        std::thread::sleep(rest);
        is_shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many errors are made and shown in a minute, if each comes so long after the last one's rest.
    fn a_minute_of_errors(gap: Duration) -> (usize, usize) {
        let (start, mut run, mut elapsed, mut shown) = (
            Instant::now(),
            ErrorBurst::default(),
            Duration::ZERO,
            Vec::new(),
        );
        while elapsed.as_secs() < 60 {
            let (is_shown, rest) = run.count(start + elapsed);
            shown.push(is_shown);
            elapsed += rest + gap;
        }
        (
            shown.len(),
            shown.into_iter().filter(|&is_shown| is_shown).count(),
        )
    }

    #[test]
    fn an_endless_run_of_errors_is_shown_once_and_slowed_but_separate_ones_are_neither() {
        assert_eq!(a_minute_of_errors(Duration::from_micros(10)), (140, 1));
        assert_eq!(a_minute_of_errors(Duration::from_secs(1)), (60, 60));
    }
}
