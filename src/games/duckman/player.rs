//! The duck: steering and moving.

use bevy::prelude::*;

use super::{
    maze::{Ground, Maze},
    rules::{Rules, Tempo},
};
use crate::grid::{
    motion::{Body, Desired, mover},
    space::Direction,
    tick::Key,
};

pub(super) const SPAWN_FACING: Direction = Direction::Left;

/// The duck in a Duck-Man maze.
#[derive(Component, Clone)]
pub struct Player;

pub(super) fn spawn(world: &mut World, tile: IVec2, rules: &Rules, tempo: Tempo) {
    world.spawn((Player, mover(tile, SPAWN_FACING, tempo.duck_speed, rules.duck.turning)));
}

pub(super) fn steer(key: Res<Key>, mut desired: Single<&mut Desired, With<Player>>) {
    if let Some(direction) = key.direction() {
        desired.0 = direction;
    }
}

pub(super) fn advance(maze: Res<Maze>, mut duck: Single<Body, With<Player>>) {
    duck.advance(&maze.ground, Ground::admits_duck);
}
