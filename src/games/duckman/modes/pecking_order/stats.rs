//! Counts what each seat does in a match, for the podium. The numbers never affect play.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    messages::{Defeat, RivalBeaten},
    system_sets::MatchSystems,
};
use crate::{games::duckman::messages::FoodEaten, grid::sim::seats::MAX_SEATS};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, record_stats.in_set(MatchSystems::RecordStats));
}

/// The statistics of the whole match, indexed by seat.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct MatchStats(pub [RivalStats; MAX_SEATS]);

/// One seat's statistics.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct RivalStats {
    pub eggs: usize,
    pub ducks_eaten: usize,
    /// How often the seat's enemy caught a duck, and so became a duck again.
    pub ducks_caught: usize,
}

fn record_stats(
    mut stats: ResMut<MatchStats>,
    mut food_eaten: MessageReader<FoodEaten>,
    mut rival_beaten: MessageReader<RivalBeaten>,
) {
    for egg in food_eaten.read().filter(|eaten| eaten.was_egg) {
        stats.0[egg.seat.0].eggs += 1;
    }
    for beaten in rival_beaten.read().filter(|beaten| beaten.was_duck) {
        match beaten.cause {
            Defeat::EatenBy(seat) => stats.0[seat.0].ducks_eaten += 1,
            Defeat::CaughtBy(seat) => stats.0[seat.0].ducks_caught += 1,
            Defeat::Crushed => {}
        }
    }
}
