//! The components of ducks, food and enemies.
//!
//! Ducks and enemies also have the movement components of [`crate::grid::space`], such as
//! `Position`, `Direction` and `Speed`. An enemy's behaviour is a component in [`super::ai`].

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::{sim::random::GameRng, space::direction::Direction};

/// Marks a duck in a Duck-Man maze.
#[derive(Component, Clone, Reflect, Serialize)]
#[reflect(Component)]
pub struct Player;

/// Says whether a duck can move and be caught. A duck that plays alone is always `Active`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum DuckState {
    Active,
    /// The duck has just hatched, and cannot be caught for this many more ticks.
    Invulnerable(u16),
    /// In co-op, the duck was caught and has become an egg, which is not the food [`Egg`].
    /// A partner can hatch it after this many more ticks.
    Egg(u16),
}

impl DuckState {
    pub(crate) fn is_egg(self) -> bool {
        matches!(self, Self::Egg(_))
    }
}

/// Marks a dot, the ordinary food of a Duck-Man maze.
#[derive(Component, Clone, Reflect, Serialize)]
#[reflect(Component)]
pub struct Dot;

/// Marks an egg, the food that makes the enemies [`Edible`].
#[derive(Component, Clone, Reflect, Serialize)]
#[reflect(Component)]
pub struct Egg;

/// An enemy's kind, as a level names it. The kind sets its look and the AI that it spawns with.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum EnemyKind {
    /// The semicolons, which chase the duck.
    Chase,
    /// The square brackets, which wander at random.
    Wander,
    /// The parentheses, which run straight until they meet a wall.
    Wall,
    /// The curly braces, which aim ahead of the duck.
    Ambush,
    /// The em dash, which charges along its line of sight.
    Charger,
    /// The ellipsis, which sleeps until the duck is near.
    Sleeper,
    /// The quotation marks, which mirror the duck's moves.
    Mirror,
    /// The backslash, which carries things off.
    Thief,
}

impl EnemyKind {
    /// Returns whether this kind has its own rule in `mechanics/enemies`, and not a level's AI.
    pub(crate) fn is_part(self) -> bool {
        matches!(
            self,
            Self::Charger | Self::Sleeper | Self::Mirror | Self::Thief
        )
    }
}

/// One of the duck's enemies.
#[derive(Component, Clone, Reflect, Serialize)]
#[reflect(Component, from_reflect = false)]
pub struct Enemy {
    /// The enemy's position in `EnemyOrder`.
    pub(crate) index: usize,
    pub(crate) kind: EnemyKind,
    /// The tile where the enemy spawns, and returns after it is eaten.
    pub(crate) home: IVec2,
    /// Each enemy has its own generator, so one enemy's choices never change another's.
    #[reflect(ignore, clone)]
    pub(super) rng: GameRng,
}

impl Enemy {
    /// Returns this enemy's number in its maze, counted from 0 as in the JSON state.
    pub fn index(&self) -> usize {
        self.index
    }
}

/// The direction that an enemy faces when it spawns or returns home.
pub(super) const ENEMY_SPAWN_DIRECTION: Direction = Direction::Up;

/// The number of ticks for which a duck can still eat this enemy. At 0 the enemy is dangerous.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize)]
#[reflect(Component)]
pub struct Edible(pub u32);

/// The number of ticks for which this enemy still waits at home. At 0 the enemy moves.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize)]
#[reflect(Component)]
pub struct ReleaseTimer(pub u32);

impl ReleaseTimer {
    pub(crate) fn is_over(self) -> bool {
        self.0 == 0
    }
}
