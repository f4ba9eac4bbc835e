//! The resources that several of Duck-Man's systems share.

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::Serialize;

use crate::grid::{
    sim::{random::GameRng, seats::Seat, tie_breaker::TieBreaker},
    space::map::Grid,
};

/// The number of lives left in a Duck-Man maze, including the current one. Partners share them.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize)]
#[reflect(Resource)]
pub struct Lives(pub u32);

/// The ducks that are in play. When two reach the same thing on one tick, the earlier one gets it.
#[derive(Resource, Clone, Default, MapEntities, Serialize)]
#[component(map_entities)]
pub(crate) struct ActivePlayers(#[entities] pub Vec<Entity>);

impl ActivePlayers {
    /// Replaces the list with `ducks`, in an order that changes on each tick so that ties are fair.
    pub(super) fn set_in_random_order<'a>(
        &mut self,
        tie_breaker: &TieBreaker,
        ducks: impl Iterator<Item = (Entity, &'a Seat)>,
    ) {
        let mut ranked: Vec<_> = ducks
            .map(|(duck, &seat)| (tie_breaker.rank(seat), seat, duck))
            .collect();
        ranked.sort_unstable();
        self.0 = ranked.into_iter().map(|(.., duck)| duck).collect();
    }
}

/// All the ducks, in the order of their seats. Using this list costs far less than sorting a query.
#[derive(Resource, Clone, MapEntities, Serialize)]
#[component(map_entities)]
pub(crate) struct DuckOrder(#[entities] pub Vec<Entity>);

/// The enemies in the order that the level gives them.
///
/// Systems use this list wherever order matters, because a query's order can change when a
/// checkpoint is restored. Enemies that were eaten in a hunt stay listed after they are despawned.
#[derive(Resource, Clone, MapEntities, Serialize)]
#[component(map_entities)]
pub(crate) struct EnemyOrder(#[entities] pub Vec<Entity>);

impl EnemyOrder {
    /// Returns an enemy's index, even after it has been despawned.
    pub(crate) fn index_of(&self, enemy: Entity) -> Option<usize> {
        self.0.iter().position(|&other| other == enemy)
    }
}

/// The ducks that a boss has struck on this tick. The list is refilled before each use.
#[derive(Resource, Default)]
pub(crate) struct StruckDucks(pub Vec<Entity>);

/// The generator that seeds each new enemy's own generator.
#[derive(Resource, Clone, Serialize)]
pub(super) struct EnemySeeds(pub GameRng);

/// The number of enemies eaten since the last egg, which sets the points for the next one.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct EnemyChain(pub usize);

/// The points that the current maze's enemies can still give, if the rules limit them.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct EnemyPointsLeft(pub u32);

/// An index of the maze's dots and eggs, so that a tick checks one tile and not every dot.
#[derive(Resource, Clone, Serialize)]
#[component(map_entities)]
pub(crate) struct Food {
    pub by_tile: Grid<Option<Entity>>,
    /// The number of dots and eggs in `by_tile`.
    pub left: usize,
}

impl Food {
    /// Creates the index for a maze of `size` tiles that has no food yet.
    pub(super) fn empty(size: IVec2) -> Self {
        Self {
            by_tile: Grid::from_fn(size, |_| None),
            left: 0,
        }
    }

    /// Records that the dot or egg `entity` is on `tile`, which must have no food.
    pub(super) fn insert(&mut self, tile: IVec2, entity: Entity) {
        self.by_tile[tile] = Some(entity);
        self.left += 1;
    }

    /// Removes the food on `tile` from the index, and returns its entity for the caller to despawn.
    pub(super) fn remove(&mut self, tile: IVec2) -> Option<Entity> {
        let entity = self.by_tile[tile].take()?;
        self.left -= 1;
        Some(entity)
    }
}

impl MapEntities for Food {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        for entity in self.by_tile.values_mut() {
            entity.map_entities(mapper);
        }
    }
}

/// The tick on which the current maze appeared.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct RoundStartTick(pub usize);
