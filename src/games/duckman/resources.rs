//! The resources that several of Duck-Man's systems share.

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::Serialize;

use super::components::{Dot, Egg};
use crate::grid::{
    sim::{options::AgentsOnly, random::GameRng, seats::Seat, tie_breaker::TieBreaker},
    space::{map::Grid, position::Position},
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

/// What a tile has to eat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum FoodKind {
    Dot,
    Egg,
}

/// The maze's dots and eggs by tile, so that a tick checks one tile and not every dot.
#[derive(Resource, Clone, Serialize)]
#[component(map_entities)]
pub(crate) struct Food {
    pub by_tile: Grid<Option<FoodKind>>,
    /// The number of dots and eggs in `by_tile`.
    pub left: usize,
    /// The [`Dot`] or [`Egg`] on each tile, for skins and for apps that query the world. No rule
    /// reads those entities, so a game with [`AgentsOnly`] has none, and is much cheaper to copy.
    #[serde(skip)]
    entities: Option<Grid<Option<Entity>>>,
}

impl Food {
    /// Creates the food of a maze of `size` tiles that has none yet.
    pub(super) fn empty(size: IVec2, world: &World) -> Self {
        let has_entities = !world.contains_resource::<AgentsOnly>();
        Self {
            by_tile: Grid::from_fn(size, |_| None),
            left: 0,
            entities: has_entities.then(|| Grid::from_fn(size, |_| None)),
        }
    }

    /// Puts a dot or an egg on `tile`, which must have no food.
    pub(super) fn insert(&mut self, commands: &mut Commands, tile: IVec2, kind: FoodKind) {
        self.by_tile[tile] = Some(kind);
        self.left += 1;
        if let Some(entities) = &mut self.entities {
            let position = Position::centre_of(tile);
            entities[tile] = Some(match kind {
                FoodKind::Dot => commands.spawn((Dot, position)).id(),
                FoodKind::Egg => commands.spawn((Egg, position)).id(),
            });
        }
    }

    /// Removes the food on `tile`, and returns what it was.
    pub(super) fn remove(&mut self, commands: &mut Commands, tile: IVec2) -> Option<FoodKind> {
        let kind = self.by_tile[tile].take()?;
        self.left -= 1;
        if let Some(entity) = self.entities.as_mut().and_then(|grid| grid[tile].take()) {
            commands.entity(entity).despawn();
        }
        Some(kind)
    }

    pub(crate) fn has_egg(&self, tile: IVec2) -> bool {
        self.by_tile[tile] == Some(FoodKind::Egg)
    }

    pub(super) fn count_eggs(&self) -> usize {
        let kinds = self.by_tile.values().iter().flatten();
        kinds.filter(|&&kind| kind == FoodKind::Egg).count()
    }
}

impl MapEntities for Food {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        for entity in self.entities.iter_mut().flat_map(Grid::values_mut) {
            entity.map_entities(mapper);
        }
    }
}

/// The tick on which the current maze appeared.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct RoundStartTick(pub usize);
