//! Finding the duck that an enemy reacts to.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    games::duckman::resources::ActivePlayers,
    grid::space::{direction::Direction, position::Position},
};

/// Finds the nearest of the ducks that are in play.
#[derive(SystemParam)]
pub(crate) struct NearestDuck<'w, 's> {
    active_players: Res<'w, ActivePlayers>,
    ducks: Query<'w, 's, (&'static Position, &'static Direction)>,
}

impl NearestDuck<'_, '_> {
    /// Returns the position and direction of the duck nearest to `enemy`, ignoring walls.
    pub(crate) fn to(&self, enemy: Position) -> Option<(Position, Direction)> {
        self.ducks
            .iter_many(&self.active_players.0)
            .map(|(&position, &facing)| (position, facing))
            .min_by_key(|(position, _)| position.point().manhattan_distance(enemy.point()))
    }
}
