//! Classic's enemies, who plan nothing: they lean towards the duck, toss a coin, or bounce off walls.

use bevy::prelude::*;

use super::{
    enemies::{Enemy, ReleaseTimer},
    maze::{Ground, Maze},
    player::Player,
};
use crate::grid::{
    motion::Body,
    space::{Direction, Position},
};

#[derive(Component, Clone)]
pub(super) struct Chases;

#[derive(Component, Clone)]
pub(super) struct Wanders;

/// This tick's toss.
#[derive(Component, Clone, Default)]
pub(super) struct Coin {
    says_right: bool,
}

impl Coin {
    fn turn_from(&self, facing: Direction) -> Direction {
        if self.says_right { facing.turned_right() } else { facing.turned_left() }
    }
}

/// Every enemy tosses, needed or not, so that no choice shifts its later luck.
pub(super) fn toss_coins(mut enemies: Query<(&mut Coin, &mut Enemy, &ReleaseTimer)>) {
    for (mut coin, mut enemy, release) in &mut enemies {
        if release.is_over() {
            coin.says_right = enemy.dice.coin();
        }
    }
}

pub(super) fn chase(
    duck: Single<&Position, (With<Player>, Without<Chases>)>,
    mut chasers: Query<(Body, &ReleaseTimer), With<Chases>>,
) {
    for (mut body, release) in &mut chasers {
        if release.is_over() && body.turning.is_centred(*body.position) {
            let (facing, to_duck) = (*body.facing, duck.point() - body.position.point());
            let sides = [facing.turned_left(), facing.turned_right()];
            body.desired.0 = sides.into_iter().find(|side| to_duck.dot(side.step()) > 0).unwrap_or(facing);
        }
    }
}

pub(super) fn wander(mut wanderers: Query<(Body, &Coin, &ReleaseTimer), With<Wanders>>) {
    for (mut body, coin, release) in &mut wanderers {
        if release.is_over() && body.turning.is_centred(*body.position) {
            body.desired.0 = coin.turn_from(*body.facing);
        }
    }
}

pub(super) fn turn_at_walls(maze: Res<Maze>, mut enemies: Query<(Body, &Coin)>) {
    for (mut body, coin) in &mut enemies {
        if body.stopped.0 {
            let (facing, tile) = (*body.facing, body.position.tile());
            let open = |side| maze.ground.get(maze.ground.neighbour(tile, side)).is_some_and(Ground::admits_enemy);
            let dead_end = !open(facing.turned_left()) && !open(facing.turned_right());
            body.desired.0 = if dead_end { facing.opposite() } else { coin.turn_from(facing) };
        }
    }
}
