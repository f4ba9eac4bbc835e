//! What agents see of a story level, which is a maze with a tally of its own.

use bevy::prelude::*;

use super::{rooms, tally::Tally};
use crate::{
    games::duckman::agent,
    grid::{agent::spec::AgentSpec, level::marks::MarkProgress},
};

pub(super) static SPEC: AgentSpec = AgentSpec {
    player: |game, seat, step| {
        let mut info = (agent::SPEC.player)(game, seat, step);
        // A restart takes the catch out of the statistics, and counts it as a failure.
        info.catches += game.world().resource::<MarkProgress>().failures as usize;
        info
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
