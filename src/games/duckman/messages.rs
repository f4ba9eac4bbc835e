//! The messages that report what happened in a tick. Scoring, statistics and the skin read them.

use bevy::prelude::*;

use crate::grid::{sim::seats::Seat, space::position::Position};

/// A duck has eaten a dot or an egg.
#[derive(Message)]
pub(crate) struct FoodEaten {
    pub position: Position,
    pub was_egg: bool,
    /// The seat of the duck that ate the food.
    pub seat: Seat,
}

/// A duck has eaten an enemy.
#[derive(Message)]
pub(crate) struct EnemyEaten {
    pub enemy: Entity,
    pub position: Position,
    pub points: u32,
    /// The seat of the duck that ate the enemy.
    pub seat: Seat,
}

/// An enemy has caught the only duck that was still in play.
#[derive(Message)]
pub(crate) struct PlayerCaught {
    pub position: Position,
    pub seat: Seat,
}

/// The score has passed a threshold that earns an extra life.
#[derive(Message)]
pub(crate) struct LifeEarned;

/// The maze's objective is complete. Unless that won the game, the next tick starts a new maze.
#[derive(Message)]
pub(crate) struct MazeCleared;
