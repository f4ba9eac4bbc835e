//! The system sets of a Pecking Order tick. `configure_tick` in `mod.rs` puts them in order.

use bevy::prelude::*;

/// The steps of a tick in a match, in the order in which they run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum MatchSystems {
    /// Each seat's key sets the direction that its rival wants to take.
    ReadInput,
    /// Each rival's timers count down, which may change its form.
    UpdateRivals,
    MoveRivals,
    EatFood,
    /// Dots make a duck faster, and an egg makes it grow.
    FeedRivals,
    /// Rivals that touch eat, catch or bounce off each other.
    MeetRivals,
    /// The arena's outer ring turns to wall when it is due.
    CloseRings,
    /// Rivals that were beaten on this tick move away, to wait as enemies.
    RespawnRivals,
    /// The dots come back, with a new egg.
    RestockFood,
    RecordStats,
    /// The round ends if one duck is left or time is up, and that may end the match.
    DecideRound,
    /// On the tick after a round has ended, this is the only step that runs.
    StartNextRound,
}
