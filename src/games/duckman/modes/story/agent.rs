//! What agents see of a story level, which is a maze with a tally of its own.

use bevy::prelude::*;

use super::{
    rooms::{self, RoomState},
    tally::Tally,
};
use crate::{
    games::duckman::agent,
    grid::{
        agent::spec::AgentSpec,
        level::marks::MarkProgress,
        sim::{options::Options, tick::Key},
    },
};

pub(super) static SPEC: AgentSpec = AgentSpec {
    player: |game, seat, step| {
        let mut info = (agent::SPEC.player)(game, seat, step);
        // A restart takes a lone duck's catch out of the statistics, and counts it as a failure.
        if !game.world().resource::<Options>().is_party() {
            info.catches += game.world().resource::<MarkProgress>().failures as usize;
        }
        info
    },
    tile_move_key: |game, seat, tile_move| match game.world().resource() {
        // The room restarts a tick after a catch, and the lost points belong to the fatal step.
        RoomState::Caught => Some(Key::NONE),
        _ => (agent::SPEC.tile_move_key)(game, seat, tile_move),
    },
    forget_route: |schedule, options, step| {
        (agent::SPEC.forget_route)(schedule, options, step);
        schedule.add_systems((forget_marks, rooms::forget_route));
    },
    ..agent::SPEC
};

/// Forgets the level's clock and its challenge, which decide marks and the bonus for finishing.
fn forget_marks(mut tally: ResMut<Tally>, mut progress: ResMut<MarkProgress>) {
    *tally = default();
    *progress = default();
}
