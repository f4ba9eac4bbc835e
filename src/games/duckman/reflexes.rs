//! Classic's enemies, who plan nothing: they lean towards the duck, toss a coin, or bounce off walls.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    enemies::{Enemy, ReleaseTimer},
    maze::{Ground, Maze},
    player::Player,
};
use crate::grid::{
    motion::{Desired, Stopped, Turning},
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

/// What an enemy knows of itself when it chooses a way.
#[derive(QueryData)]
pub(super) struct Bearings {
    position: &'static Position,
    facing: &'static Direction,
    turning: &'static Turning,
    release: &'static ReleaseTimer,
}

impl BearingsItem<'_, '_> {
    fn can_turn(&self) -> bool {
        self.release.is_over() && self.turning.is_centred(*self.position)
    }
}

pub(super) fn chase(duck: Single<&Position, With<Player>>, mut chasers: Query<(&mut Desired, Bearings), With<Chases>>) {
    for (mut desired, me) in chasers.iter_mut().filter(|(_, me)| me.can_turn()) {
        let to_duck = duck.point() - me.position.point();
        let sides = [me.facing.turned_left(), me.facing.turned_right()];
        desired.0 = sides.into_iter().find(|side| to_duck.dot(side.step()) > 0).unwrap_or(*me.facing);
    }
}

pub(super) fn wander(mut wanderers: Query<(&mut Desired, Bearings, &Coin), With<Wanders>>) {
    for (mut desired, me, coin) in wanderers.iter_mut().filter(|(_, me, _)| me.can_turn()) {
        desired.0 = coin.turn_from(*me.facing);
    }
}

pub(super) fn turn_at_walls(
    maze: Res<Maze>,
    mut enemies: Query<(&mut Desired, &Stopped, &Position, &Direction, &Coin)>,
) {
    for (mut desired, stopped, position, &facing, coin) in &mut enemies {
        if stopped.0 {
            let tile = position.tile();
            let open = |side| maze.ground.get(maze.ground.neighbour(tile, side)).is_some_and(Ground::admits_enemy);
            let dead_end = !open(facing.turned_left()) && !open(facing.turned_right());
            desired.0 = if dead_end { facing.opposite() } else { coin.turn_from(facing) };
        }
    }
}
