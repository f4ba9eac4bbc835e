//! The system sets that Overflow adds to a tick. `configure_tick` in `mod.rs` puts them in order.

use bevy::prelude::*;

/// Overflow's own steps of a tick, in the order in which they run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum OverflowSystems {
    CountDownDaze,
    /// The quack key blows nearby enemies away.
    Quack,
    /// The streak sets the speeds and the score multiplier.
    SetSpeeds,
    /// The duck is stopped from turning back into its stack by accident.
    LimitLateTurns,
    /// The duck's move is added to its trail.
    ExtendTrail,
    /// The stack follows the trail.
    MoveStack,
    /// An egg makes the stack edible.
    ScareStack,
    MeetHunters,
    MeetStack,
    /// A duck that was caught loses its streak and its stack.
    StartDaze,
    WakeSleepers,
    /// Clearing a half spawns a bonus, and eating that bonus rebuilds the half.
    RebuildHalves,
    /// The maze gets the walls of a rebuilt half.
    UpdateWalls,
    GrowStreak,
    EarnQuack,
    /// The score is recorded, and the run ends when its time is up.
    RunClock,
}
