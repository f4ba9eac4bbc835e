//! What the story adds to Duck-Man's JSON state and checksum.

use serde_json::{Value, json};

use super::rooms::RoomState;
use crate::{
    games::duckman::report,
    grid::{
        level::marks::MarkProgress,
        sim::{checksum::Checksum, reader::WorldReader},
    },
};

pub(super) fn state_json(game: &mut WorldReader) -> Value {
    let mut state = game.inspect(report::state_json, ());
    // Duck-Man reports the objective only for a maze with parts, and a room may have none.
    state["objective"] = game.inspect(report::objective_json, ());
    let progress = game.world().resource::<MarkProgress>();
    state["clock"] = json!(progress.clock_ticks);
    state["caught"] = json!(progress.failures);
    state["challenge"] = json!(progress.is_challenge_met);
    state["waiting"] = json!(*game.world().resource::<RoomState>() == RoomState::Waiting);
    if let Some(fields) = state.as_object_mut() {
        fields.remove("lives");
    }
    state
}

/// Adds the state to a tick's checksum. Stored replays depend on these fields and their order.
pub(super) fn add_to_checksum(game: &mut WorldReader, checksum: &mut Checksum) {
    game.inspect(report::add_to_checksum, &mut *checksum);
    let progress = game.world().resource::<MarkProgress>();
    checksum
        .add(progress.clock_ticks as u64)
        .add(progress.failures);
}
