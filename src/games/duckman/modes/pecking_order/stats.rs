//! What each seat has done in a match, for the podium. No rule reads it.

use bevy::prelude::*;

use super::rivals::{Defeat, RivalBeaten};
use crate::{games::duckman::messages::FoodEaten, grid::sim::seats::MAX_SEATS};

#[derive(Resource, Clone, Default)]
pub(crate) struct MatchStats(pub [RivalStats; MAX_SEATS]);

#[derive(Clone, Copy, Default)]
pub(crate) struct RivalStats {
    pub eggs: usize,
    pub ducks_eaten: usize,
    /// How often it has won its place back.
    pub comebacks: usize,
}

pub(crate) fn count(
    mut tally: ResMut<MatchStats>,
    mut food: MessageReader<FoodEaten>,
    mut beaten: MessageReader<RivalBeaten>,
) {
    food.read()
        .filter(|food| food.was_egg)
        .for_each(|egg| tally.0[egg.seat.0].eggs += 1);
    for beaten in beaten.read().filter(|beaten| beaten.was_duck) {
        match beaten.cause {
            Defeat::EatenBy(seat) => tally.0[seat.0].ducks_eaten += 1,
            Defeat::CaughtBy(seat) => tally.0[seat.0].comebacks += 1,
            Defeat::Crushed => {}
        }
    }
}
