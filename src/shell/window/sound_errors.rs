//! Stops an unplugged sound device from using a whole core and flooding the terminal.
//!
//! The sound thread then fails, logs the error and retries, endlessly and without a pause. Bevy
//! keeps that thread private, so a log layer is the only place where it can be slowed down.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use bevy::log::{
    tracing::{self, Subscriber},
    tracing_subscriber::{Layer, layer::Context},
};

/// Errors that are closer together than this belong to one burst.
const MAX_GAP_IN_BURST: Duration = Duration::from_millis(50);
/// A brief glitch logs a few errors. Sleeping for those would turn the glitch into silence.
const ERRORS_BEFORE_THROTTLING: u32 = 20;
const SLEEP_PER_ERROR: Duration = Duration::from_millis(500);

/// A log layer that shows only the first sound error of a burst, and slows a long burst down.
#[derive(Default)]
pub(super) struct SoundErrorThrottle(Mutex<ErrorBurst>);

#[derive(Default)]
struct ErrorBurst {
    errors: u32,
    /// Another error before this time continues the burst.
    ends_at: Option<Instant>,
}

impl ErrorBurst {
    /// Counts an error. Returns whether to show it, and how long the sound thread should sleep.
    fn record_error(&mut self, now: Instant) -> (bool, Duration) {
        let continues_burst = self.ends_at.is_some_and(|end| now < end);
        self.errors = if continues_burst {
            self.errors.saturating_add(1)
        } else {
            1
        };
        let sleep = if self.errors > ERRORS_BEFORE_THROTTLING {
            SLEEP_PER_ERROR
        } else {
            Duration::ZERO
        };
        self.ends_at = Some(now + sleep + MAX_GAP_IN_BURST);
        (self.errors == 1, sleep)
    }
}

impl<S: Subscriber> Layer<S> for SoundErrorThrottle {
    fn event_enabled(&self, event: &tracing::Event<'_>, _: Context<'_, S>) -> bool {
        if !event.metadata().target().starts_with("rodio::stream") {
            return true;
        }
        let (is_shown, sleep) = match self.0.lock() {
            Ok(mut burst) => burst.record_error(Instant::now()),
            Err(_) => return true,
        };
        // A layer runs on the thread that logs, which here is the sound thread.
        std::thread::sleep(sleep);
        is_shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Simulates a minute in which each error comes `gap` after the previous one's sleep. Returns
    /// how many errors occur, and how many are shown.
    fn simulate_one_minute(gap: Duration) -> (usize, usize) {
        let start = Instant::now();
        let mut burst = ErrorBurst::default();
        let mut elapsed = Duration::ZERO;
        let mut errors = 0;
        let mut shown = 0;
        while elapsed.as_secs() < 60 {
            let (is_shown, sleep) = burst.record_error(start + elapsed);
            errors += 1;
            shown += usize::from(is_shown);
            elapsed += sleep + gap;
        }
        (errors, shown)
    }

    #[test]
    fn a_burst_of_errors_is_throttled_but_separate_errors_are_not() {
        assert_eq!(simulate_one_minute(Duration::from_micros(10)), (140, 1));
        assert_eq!(simulate_one_minute(Duration::from_secs(1)), (60, 60));
    }
}
