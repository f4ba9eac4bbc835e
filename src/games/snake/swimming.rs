//! The line of ducks: turning, moving a cell at a time, growing and crashing.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    level::Speeds,
    pond::{Bread, Pond},
};
use crate::grid::{
    level::Options,
    motion::Speed,
    piles::Tile,
    space::{Direction, TILE},
    tick::{Key, Score, Status},
};

const TURNS_QUEUED: usize = 2;

/// The whole line. Its entity also has a [`Speed`], and the [`Direction`] that it last really moved.
#[derive(Component, Clone, Default)]
pub(crate) struct Brood {
    /// Head first. One deque rather than an entity each, so that a move touches only its two ends.
    pub body: VecDeque<IVec2>,
    /// Towards the next move, in hundredths of a cell.
    pub progress: i32,
    pub turns: VecDeque<Direction>,
    /// The last two cells that the tail has left, latest first.
    pub wake: [Option<IVec2>; 2],
    /// Whether the last move was onto bread.
    pub has_eaten: bool,
    /// The cell that the head could not enter.
    pub crash: Option<IVec2>,
}

#[derive(Message)]
pub(crate) struct BreadEaten(pub IVec2);

pub(super) fn queue_turn(key: Res<Key>, brood: Single<(&mut Brood, &Direction)>) {
    let (mut brood, &facing) = brood.into_inner();
    let last = brood.turns.back().copied().unwrap_or(facing);
    if let Some(way) = key.direction().filter(|way| way.crosses(last) && brood.turns.len() < TURNS_QUEUED) {
        brood.turns.push_back(way);
    }
}

pub(super) fn swim(
    brood: Single<(&mut Brood, &mut Direction, &Speed)>,
    bread: Single<&Tile, With<Bread>>,
    (mut pond, mut status): (ResMut<Pond>, ResMut<Status>),
    mut eaten: MessageWriter<BreadEaten>,
) {
    let (mut brood, mut facing, speed) = brood.into_inner();
    brood.progress += speed.0;
    if brood.progress < TILE {
        return;
    }
    *facing = brood.turns.pop_front().unwrap_or(*facing);
    let next = pond.cells.neighbour(brood.body[0], *facing);
    if !pond.is_free(next) && brood.body.back() != Some(&next) {
        (brood.crash, *status) = (Some(next), Status::Lost);
        return;
    }
    brood.progress -= TILE;
    brood.has_eaten = next == bread.0;
    if brood.has_eaten {
        eaten.write(BreadEaten(next));
    } else if let Some(tail) = brood.body.pop_back() {
        pond.vacate(tail);
        brood.wake = [Some(tail), brood.wake[0]];
    }
    pond.occupy(next);
    brood.body.push_front(next);
}

pub(super) fn digest(
    mut eaten: MessageReader<BreadEaten>,
    (speeds, options): (Res<Speeds>, Res<Options>),
    mut speed: Single<&mut Speed>,
    mut score: ResMut<Score>,
) {
    for _ in eaten.read() {
        score.0 += u64::from(options.difficulty());
        speed.0 = speeds.after_meal(speed.0, options.difficulty());
    }
}
