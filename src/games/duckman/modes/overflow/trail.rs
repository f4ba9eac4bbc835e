//! The trail: the path that the duck has taken, which the stack follows.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::Serialize;

use super::{
    resources::{Daze, Stack},
    system_sets::OverflowSystems,
};
use crate::{
    games::duckman::{components::Player, rules::MazeRules, spawn::duck_spawn_direction},
    grid::{
        sim::seats::Seat,
        space::{
            direction::Direction,
            movement::{Desired, PreviousPosition, TurnRule},
            position::{Position, TILE},
        },
    },
};

/// This much of the trail is kept behind the stack's tail, for the glow behind a fast duck.
const SPARE_LENGTH: i32 = 6 * TILE;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            limit_late_turns.in_set(OverflowSystems::LimitLateTurns),
            extend_trail.in_set(OverflowSystems::ExtendTrail),
        ),
    );
}

/// A straight part of the trail. It ends where the next one starts.
#[derive(Clone, Copy, Serialize)]
struct TrailSegment {
    start: Position,
    start_distance: i32,
    direction: Direction,
}

impl TrailSegment {
    fn position_at(self, distance: i32) -> Position {
        self.start
            .moved(self.direction, distance - self.start_distance)
    }
}

/// The recent part of the duck's path.
///
/// A place on the trail is a distance: how far the duck had travelled in this run when it was
/// there.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct Trail {
    /// The oldest comes first. There is always at least one.
    segments: VecDeque<TrailSegment>,
    /// The distance that the duck has travelled, which is its own place on the trail.
    pub length: i32,
    /// How much the last tick added to `length`.
    pub growth: i32,
}

impl Trail {
    pub(super) fn new(start: IVec2) -> Self {
        let first_segment = TrailSegment {
            start: Position::centre_of(start),
            start_distance: 0,
            direction: duck_spawn_direction(Seat::FIRST),
        };
        Self {
            segments: [first_segment].into(),
            length: 0,
            growth: 0,
        }
    }

    /// Returns the position at `distance`, or the nearest end of the trail if that is beyond it.
    pub(crate) fn position_at(&self, distance: i32) -> Position {
        let segment = self.segments[self.segment_index_at(distance)];
        segment.position_at(distance.clamp(segment.start_distance, self.length))
    }

    /// Returns each tile from the distance `from` up to the duck, with its approximate distance.
    ///
    /// A corner's tile comes twice.
    pub(super) fn tiles_from(&self, from: i32) -> impl Iterator<Item = (IVec2, i32)> {
        (self.segment_index_at(from)..self.segments.len()).flat_map(move |index| {
            let segment = self.segments[index];
            let next_segment = self.segments.get(index + 1);
            let end = next_segment.map_or(self.length, |next| next.start_distance);
            let start = from.clamp(segment.start_distance, end);
            let first_tile = segment.position_at(start).tile();
            let last_tile = segment.position_at(end).tile();
            (0..=first_tile.manhattan_distance(last_tile) as i32).map(move |steps| {
                let tile = first_tile + segment.direction.step() * steps;
                (tile, start + steps * TILE)
            })
        })
    }

    fn segment_index_at(&self, distance: i32) -> usize {
        self.segments
            .partition_point(|segment| segment.start_distance <= distance)
            .saturating_sub(1)
    }

    fn last_segment(&self) -> TrailSegment {
        self.segments[self.segments.len() - 1]
    }

    /// Adds a straight move, and starts a new segment if the move is in a new direction.
    fn advance(&mut self, direction: Direction, distance: i32) {
        if distance > 0 && self.last_segment().direction != direction {
            self.segments.push_back(TrailSegment {
                start: self.position_at(self.length),
                start_distance: self.length,
                direction,
            });
        }
        self.length += distance;
    }

    /// Records one tick's move, which has at most one corner and ends in the direction `facing`.
    fn record_move(&mut self, offset: IVec2, facing: Direction) {
        let length_before = self.length;
        // Any sideways part of the move came before the corner.
        for direction in [facing.turned_left(), facing.turned_right()] {
            let mut distance = offset.dot(direction.step()).max(0);
            // A late turn moves the duck back to the centre that it had passed. Shortening the
            // trail keeps the stack from overshooting the corner in the same way.
            let last_segment = self.last_segment();
            if direction == last_segment.direction.opposite() {
                let overshoot = distance.min(self.length - last_segment.start_distance);
                self.length -= overshoot;
                distance -= overshoot;
            }
            self.advance(direction, distance);
        }
        self.advance(facing, offset.dot(facing.step()));
        self.growth = self.length - length_before;
    }
}

/// Forbids a late turn that would lead back into the stack, or would move a dazed duck.
///
/// A second turn that is pressed just after a first could count as a late turn at the same
/// junction, and send the duck back the way that it came. This makes it wait for the next opening
/// instead.
fn limit_late_turns(
    rules: Res<MazeRules>,
    trail: Res<Trail>,
    daze: Res<Daze>,
    duck: Single<(&Position, &Desired, &mut TurnRule), With<Player>>,
) {
    let (position, desired, mut turn_rule) = duck.into_inner();
    *turn_rule = turn_rule_for(desired.0, *position, daze.is_active(), &trail, &rules);
}

/// Returns the rule by which the duck may turn to `direction`. See [`limit_late_turns`].
pub(super) fn turn_rule_for(
    direction: Direction,
    position: Position,
    is_dazed: bool,
    trail: &Trail,
    rules: &MazeRules,
) -> TurnRule {
    let previous_tile = trail.position_at(trail.length - TILE).tile();
    let leads_back = position.tile() + direction.step() == previous_tile;
    if leads_back || is_dazed {
        TurnRule::Crossing { late: 0 }
    } else {
        rules.duck.turning
    }
}

/// Adds the duck's move to the trail, and drops the segments that the stack has left behind.
fn extend_trail(
    mut trail: ResMut<Trail>,
    stack: Res<Stack>,
    duck: Single<(&PreviousPosition, &Position, &Direction), With<Player>>,
) {
    let (previous, position, &facing) = *duck;
    trail.record_move(position.point() - previous.0.point(), facing);
    let first_needed = trail.segment_index_at(stack.tail - SPARE_LENGTH);
    trail.segments.drain(..first_needed);
}
