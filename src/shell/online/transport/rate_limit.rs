//! The limits on how much a peer may send.

use std::time::Duration;

/// A datagram has one tick's keys, and those of earlier ticks that may have been lost.
pub(super) const MAX_DATAGRAM_BYTES: usize = 1000;
/// A player sends one datagram a tick, and several at once after a slow frame.
pub(super) const DATAGRAMS_PER_SECOND: u32 = 120;
/// A peer may send this many seconds' worth at once, as happens when a stuck network recovers.
const BURST_SECONDS: u32 = 5;

/// The limits on the messages that one peer sends.
#[derive(Clone, Copy)]
pub(crate) struct MessageLimits {
    pub max_bytes: usize,
    pub per_second: u32,
}

/// Counts one kind of packet from one peer.
pub(super) struct RateLimit {
    interval: Duration,
    /// The time at which the packets so far would have ended, had they come at the allowed rate.
    busy_until: Duration,
}

impl RateLimit {
    pub(super) fn per_second(count: u32) -> Self {
        Self {
            interval: Duration::from_secs(1) / count,
            busy_until: Duration::ZERO,
        }
    }

    /// Returns whether a packet that arrives at `now` is within the limit, and counts it if so.
    pub(super) fn allows(&mut self, now: Duration) -> bool {
        let busy_until = self.busy_until.max(now) + self.interval;
        let is_allowed = busy_until - now <= Duration::from_secs(BURST_SECONDS.into());
        if is_allowed {
            self.busy_until = busy_until;
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_only_the_steady_rate() {
        let mut limit = RateLimit::per_second(10);
        let mut allowed_at = |seconds| {
            let now = Duration::from_secs(seconds);
            (0..1000).filter(|_| limit.allows(now)).count()
        };
        assert_eq!([0, 0, 1, 3, 100].map(&mut allowed_at), [50, 0, 10, 20, 50]);
    }
}
