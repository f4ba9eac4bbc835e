//! Waking sleepers, which join the stack as the duck passes them.

use bevy::prelude::*;

use super::{
    components::{Follower, Sleeper},
    messages::SleeperWoken,
    resources::{Daze, Stack},
    rules::RunRules,
    system_sets::OverflowSystems,
    trail::Trail,
};
use crate::{
    games::duckman::components::Player,
    grid::{
        sim::tick::TickCount,
        space::{direction::Direction, movement::PreviousPosition, position::Position},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        wake_sleepers.in_set(OverflowSystems::WakeSleepers),
    );
}

/// Turns nearby sleepers that are level with the duck, or behind it, into followers.
fn wake_sleepers(
    mut commands: Commands,
    run: Res<RunRules>,
    trail: Res<Trail>,
    daze: Res<Daze>,
    tick: Res<TickCount>,
    mut stack: ResMut<Stack>,
    duck: Single<(&Position, &Direction), With<Player>>,
    sleepers: Query<(Entity, &Position, &Sleeper)>,
    mut sleeper_woken: MessageWriter<SleeperWoken>,
) {
    if daze.is_active() {
        return;
    }
    let (&duck_position, facing) = *duck;
    let is_passed = |sleeper: Position| {
        let offset = sleeper.point() - duck_position.point();
        let is_ahead = offset.dot(facing.step()) > 0;
        !is_ahead && offset.length_squared() <= i32::from(run.stack.wake_within).pow(2)
    };
    let mut passed: Vec<_> = sleepers
        .iter()
        .filter(|&(_, &position, _)| is_passed(position))
        .collect();
    // A query's order can change when a checkpoint is restored, so it must not order the stack.
    passed.sort_by_key(|(_, position, _)| (position.x, position.y));

    let room = usize::from(run.stack.longest) - stack.followers.len();
    for (entity, &slept_at, &Sleeper(punctuation)) in passed.into_iter().take(room) {
        // A new follower starts at the duck's position, and waits there for its place in line.
        let follower = Follower {
            punctuation,
            trail_distance: trail.length,
            is_in_line: false,
            slept_at,
            woke_at: tick.0,
        };
        commands.entity(entity).remove::<Sleeper>().insert((
            follower,
            duck_position,
            PreviousPosition(duck_position),
        ));
        stack.push(entity);
        sleeper_woken.write(SleeperWoken);
    }
}
