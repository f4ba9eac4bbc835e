//! What all enemies share, whether they run on [`super::reflexes`] or are [`super::hunters`].

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    ai::arcade::ArcadeAi,
    maze::{Maze, MazeTerrain},
    rules::{MazeRules, RoundParams},
};
use crate::grid::{
    sim::random::GameRng,
    space::{
        movement::{MoverQuery, mover_bundle},
        position::Direction,
    },
};

pub(super) const ENEMY_SPAWN_DIRECTION: Direction = Direction::Up;
/// What every enemy in a hunt has on every tick.
pub(super) const HUNTED: Edible = Edible(300);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum EnemyKind {
    /// The semicolons.
    Chase,
    /// The square brackets.
    Wander,
    /// The parentheses.
    Wall,
    /// The curly braces.
    Ambush,
}

/// One of the duck's enemies.
#[derive(Component, Clone)]
pub struct Enemy {
    /// Its place in the [`Roster`].
    pub(crate) index: usize,
    pub(crate) kind: EnemyKind,
    pub(crate) home: IVec2,
    pub(super) rng: GameRng,
}

impl Enemy {
    /// Its place among the maze's enemies, from 0: the same as in the JSON state.
    pub fn index(&self) -> usize {
        self.index
    }
}

/// For how many more ticks the duck can eat this enemy.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edible(pub u32);

/// For how many more ticks this enemy waits at its spawn.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReleaseTimer(pub u32);

impl ReleaseTimer {
    pub(crate) fn is_over(self) -> bool {
        self.0 == 0
    }
}

/// The enemies in the maze's order, since a query's order must decide nothing. Those eaten in a hunt are despawned.
#[derive(Resource, Clone, MapEntities)]
#[component(map_entities)]
pub(crate) struct EnemyOrder(#[entities] pub Vec<Entity>);

pub(super) fn spawn(
    world: &mut World,
    enemy: Enemy,
    rules: &MazeRules,
    tempo: RoundParams,
) -> Entity {
    let (kind, body) = (
        enemy.kind,
        mover_bundle(
            enemy.home,
            ENEMY_SPAWN_DIRECTION,
            tempo.enemy_speed,
            rules.enemy.turning,
        ),
    );
    let mut entity = world.spawn((
        enemy,
        body,
        Edible(0),
        ReleaseTimer(rules.release_ticks(kind)),
    ));
    if rules.hunting.is_some() {
        entity.insert(ArcadeAi::default());
    }
    entity.id()
}

/// Moves the enemies and counts their timers down. One whose wait ends on this tick first acts on the next.
pub(super) fn advance(
    (maze, rules): (Res<Maze>, Res<MazeRules>),
    mut enemies: Query<(MoverQuery, &mut ReleaseTimer, &mut Edible)>,
) {
    for (mut body, mut release, mut edible) in &mut enemies {
        if release.is_over() {
            body.advance(&maze.terrain, MazeTerrain::admits_enemy);
            edible.0 = edible.0.saturating_sub(1);
        } else {
            release.0 -= 1;
            edible.0 = edible.0.saturating_sub(rules.egg_scares_waiting.into());
        }
    }
}

/// In a hunt an enemy's time never runs out.
pub(super) fn stay_edible(maze: Res<Maze>, mut enemies: Query<&mut Edible>) {
    if maze.is_hunt {
        enemies.iter_mut().for_each(|mut edible| *edible = HUNTED);
    }
}
