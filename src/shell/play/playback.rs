//! The pacing of games that play by themselves: replays and the demo.

use crate::view::stage::StagedGame;

/// The time between the turns of a turn-based game, so that a viewer can follow them.
const SECONDS_PER_TURN: f32 = 0.2;

/// Returns whether the next tick should be played now.
pub(super) fn is_tick_due(staged: &StagedGame) -> bool {
    let is_between_turns = staged.game.level().kind.pace.is_turn_based()
        && staged.feedback.seconds_since_tick < SECONDS_PER_TURN;
    !is_between_turns && staged.feedback.current_pause().is_none()
}
