//! The path that the duck has taken. A point on it is named by how far she had gone when she was there.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{daze::Daze, stack::Stack};
use crate::{
    games::duckman::{components::Player, rules::MazeRules, spawn::duck_spawn_direction},
    grid::{
        sim::seats::Seat,
        space::{
            movement::{Desired, PreviousPosition, TurnRule},
            position::{Direction, Position, TILE},
        },
    },
};

/// This much is kept beyond the stack's tail, for the wake that is drawn behind a fast duck.
const SPARE: i32 = 6 * TILE;

#[derive(Clone, Copy)]
struct TrailSegment {
    start: Position,
    along: i32,
    way: Direction,
}

#[derive(Resource, Clone)]
pub(crate) struct Trail {
    /// Oldest first, and never empty.
    legs: VecDeque<TrailSegment>,
    pub length: i32,
    /// How much longer the last tick made it.
    pub growth: i32,
}

impl Trail {
    pub(crate) fn new(start: IVec2) -> Self {
        let leg = TrailSegment {
            start: Position::centre_of(start),
            along: 0,
            way: duck_spawn_direction(Seat::FIRST),
        };
        Self {
            legs: [leg].into(),
            length: 0,
            growth: 0,
        }
    }

    fn leg_at(&self, along: i32) -> usize {
        self.legs
            .partition_point(|leg| leg.along <= along)
            .saturating_sub(1)
    }

    pub(crate) fn point(&self, along: i32) -> Position {
        let leg = self.legs[self.leg_at(along)];
        leg.start
            .moved(leg.way, along.clamp(leg.along, self.length) - leg.along)
    }

    /// Each tile from a point to the duck, with about how far along it is. A corner comes twice.
    pub(crate) fn tiles_from(&self, from: i32) -> impl Iterator<Item = (IVec2, i32)> {
        (self.leg_at(from)..self.legs.len()).flat_map(move |index| {
            let (leg, end) = (
                self.legs[index],
                self.legs
                    .get(index + 1)
                    .map_or(self.length, |next| next.along),
            );
            let start = from.clamp(leg.along, end);
            let [first, last] =
                [start, end].map(|along| leg.start.moved(leg.way, along - leg.along).tile());
            (0..=first.manhattan_distance(last) as i32)
                .map(move |tiles| (first + leg.way.step() * tiles, start + tiles * TILE))
        })
    }

    fn last_leg(&self) -> TrailSegment {
        self.legs[self.legs.len() - 1]
    }

    fn go(&mut self, way: Direction, distance: i32) {
        if distance > 0 && self.last_leg().way != way {
            self.legs.push_back(TrailSegment {
                start: self.point(self.length),
                along: self.length,
                way,
            });
        }
        self.length += distance;
    }

    /// Records one tick's move, which has at most one corner, and after it leads along `facing`.
    fn record(&mut self, step: IVec2, facing: Direction) {
        let before = self.length;
        for way in [facing.turned_left(), facing.turned_right()] {
            let mut distance = step.dot(way.step()).max(0);
            // A late turn puts her back on the centre that she had passed, and the stack need not overshoot too.
            if way == self.last_leg().way.opposite() {
                let undone = distance.min(self.length - self.last_leg().along);
                (self.length, distance) = (self.length - undone, distance - undone);
            }
            self.go(way, distance);
        }
        self.go(facing, step.dot(facing.step()));
        self.growth = self.length - before;
    }
}

/// A second turn that is pressed just after a first could count as a late one, and send her back the way that
/// she came, into the stack. So it waits for the next opening. A dazed duck takes no late turn either.
pub(crate) fn guard_corner(
    (rules, trail, daze): (Res<MazeRules>, Res<Trail>, Res<Daze>),
    duck: Single<(&Position, &Desired, &mut TurnRule), With<Player>>,
) {
    let (position, desired, mut turning) = duck.into_inner();
    let came_from = trail.point(trail.length - TILE).tile() - position.tile();
    let leads_back = came_from == desired.0.step();
    *turning = if leads_back || daze.is_active() {
        TurnRule::Crossing { late: 0 }
    } else {
        rules.duck.turning
    };
}

pub(crate) fn extend(
    mut trail: ResMut<Trail>,
    stack: Res<Stack>,
    duck: Single<(&PreviousPosition, &Position, &Direction), With<Player>>,
) {
    let (previous, position, &facing) = *duck;
    trail.record(position.point() - previous.0.point(), facing);
    let unneeded = trail.leg_at(stack.tail - SPARE);
    trail.legs.drain(..unneeded);
}
