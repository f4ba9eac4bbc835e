//! The player's progress through a cave: the stars and moves left, and what has gone wrong.

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::Serialize;

use super::objects::LocatedObject;
use crate::grid::space::position::Tile;

/// The number of moves that a time capsule adds to the move limit.
pub(super) const TIME_CAPSULE_MOVES: u64 = 250;

/// The state of a cave, apart from its cells and creatures.
#[derive(Resource, Clone, MapEntities, Serialize)]
#[component(map_entities)]
pub(crate) struct CaveProgress {
    /// The duck's entity. The duck leaves the map when it wins or dies, but keeps its [`Tile`].
    #[entities]
    pub duck: Entity,
    /// The stars still to collect, counting each cage as one.
    pub stars_left: usize,
    pub exits_left: usize,
    /// The moves still allowed, or `None` if the cave has no move limit.
    pub moves_left: Option<u64>,
    /// The tile that teleports lead to.
    pub arrival: Option<IVec2>,
    /// The name of what killed the duck. It stays `None` if the duck ran out of moves.
    pub killer: Option<&'static str>,
    /// The first star, cage or last exit that was destroyed. The cave cannot be won without it.
    pub destroyed_goal: Option<LocatedObject>,
}

impl CaveProgress {
    /// Returns the duck's tile, or its last tile if the game is over.
    pub(crate) fn duck_tile(&self, world: &World) -> IVec2 {
        world
            .get::<Tile>(self.duck)
            .map_or(IVec2::ZERO, |tile| tile.0)
    }
}
