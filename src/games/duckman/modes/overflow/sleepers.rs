//! Sleeping punctuation, which is harmless until the duck has woken it and gone by.

use bevy::prelude::*;

use super::{
    daze::Daze,
    rules::RunRules,
    stack::{Follower, Stack},
    trail::Trail,
};
use crate::{
    games::duckman::components::Player,
    grid::{
        sim::tick::TickCount,
        space::{
            movement::PreviousPosition,
            position::{Direction, Position},
        },
    },
};

/// Which mark of punctuation one is. Only the carrier differs by more than its look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Punctuation(pub usize);

impl Punctuation {
    /// It carries an egg, and eating it makes the egg last longer.
    pub(crate) const CARRIER: Self = Self(7);

    /// Any number picks one of the others.
    pub(crate) fn plain(which: usize) -> Self {
        Self(which % Self::CARRIER.0)
    }
}

#[derive(Component, Clone)]
pub(crate) struct Sleeper(pub Punctuation);

#[derive(Message)]
pub(crate) struct SleeperWoken;

pub(crate) fn wake(
    mut commands: Commands,
    (run, trail, daze, tick): (Res<RunRules>, Res<Trail>, Res<Daze>, Res<TickCount>),
    mut stack: ResMut<Stack>,
    duck: Single<(&Position, &Direction), With<Player>>,
    sleepers: Query<(Entity, &Position, &Sleeper)>,
    mut woken: MessageWriter<SleeperWoken>,
) {
    let (&duck, facing) = *duck;
    let is_passed = |bed: Position| {
        let offset = bed.point() - duck.point();
        offset.dot(facing.step()) <= 0
            && offset.length_squared() <= i32::from(run.stack.wake_within).pow(2)
    };
    let mut passed: Vec<_> = sleepers
        .iter()
        .filter(|&(_, &bed, _)| !daze.is_active() && is_passed(bed))
        .collect();
    passed.sort_by_key(|(_, bed, _)| (bed.x, bed.y));
    let room = usize::from(run.stack.longest) - stack.followers.len();
    for (entity, &bed, &Sleeper(mark)) in passed.into_iter().take(room) {
        let follower = Follower {
            punctuation: mark,
            trail_distance: trail.length,
            is_in_line: false,
            slept_at: bed,
            woke_at: tick.0,
        };
        commands.entity(entity).remove::<Sleeper>().insert((
            follower,
            duck,
            PreviousPosition(duck),
        ));
        stack.push(entity);
        woken.write(SleeperWoken);
    }
}
