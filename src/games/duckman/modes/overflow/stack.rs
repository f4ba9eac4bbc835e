//! The stack: woken enemies that follow the duck's exact path, with the newest in front.
//!
//! The stack moves only when the duck does, so it can only catch a duck that turns back or crosses
//! its own path.

use bevy::prelude::*;

use super::{
    components::{Follower, Punctuation},
    messages::EggExtended,
    resources::Stack,
    rules::RunRules,
    system_sets::OverflowSystems,
    trail::Trail,
};
use crate::{
    games::duckman::{
        components::{Edible, Player},
        contact::are_touching,
        maze::Maze,
        messages::{FoodEaten, PlayerCaught},
        resources::EnemyChain,
        rules::RoundParams,
        scoring::EnemyScorer,
    },
    grid::{
        sim::seats::Seat,
        space::{movement::MAX_SPEED, position::Position},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            move_stack.in_set(OverflowSystems::MoveStack),
            scare_stack.in_set(OverflowSystems::ScareStack),
            meet_stack.in_set(OverflowSystems::MeetStack),
        ),
    );
}

/// Moves each follower along the trail, towards its place in line.
fn move_stack(
    run: Res<RunRules>,
    trail: Res<Trail>,
    mut stack: ResMut<Stack>,
    mut followers: Query<(&mut Follower, &mut Position)>,
) {
    stack.edible_ticks = stack.edible_ticks.saturating_sub(1);
    let max_step = if stack.edible_ticks > 0 {
        0
    } else {
        // Followers may go at one and a half times the duck's speed, so that gaps close.
        (trail.growth * 3 / 2).clamp(0, MAX_SPEED)
    };
    let lead = i32::from(run.stack.lead);
    let mut place_in_line = trail.length - lead;
    let mut tail = trail.length;
    let mut line = followers.iter_many_mut(&stack.followers);
    while let Some((mut follower, mut position)) = line.fetch_next() {
        // A follower that is ahead of its place waits for it, and never moves backwards.
        let step = (place_in_line - follower.trail_distance).clamp(0, max_step);
        follower.trail_distance = (follower.trail_distance + step).min(trail.length);
        follower.is_in_line |= trail.length - follower.trail_distance >= lead;
        *position = trail.position_at(follower.trail_distance);
        place_in_line -= i32::from(run.stack.gap);
        tail = tail.min(follower.trail_distance);
    }
    stack.tail = tail;
}

/// Makes the stack edible when an egg is eaten.
fn scare_stack(
    mut food_eaten: MessageReader<FoodEaten>,
    params: Res<RoundParams>,
    mut stack: ResMut<Stack>,
    mut chain: ResMut<EnemyChain>,
) {
    if !food_eaten.read().any(|eaten| eaten.was_egg) {
        return;
    }
    // A second egg keeps the chain going. Otherwise it would cost points in the middle of a stack.
    if stack.edible_ticks == 0 {
        chain.0 = 0;
    }
    stack.edible_ticks = stack.edible_ticks.max(params.edible_ticks);
}

/// Lets the duck eat the followers that it touches, or be caught by them if they are not edible.
fn meet_stack(
    mut commands: Commands,
    maze: Res<Maze>,
    run: Res<RunRules>,
    mut stack: ResMut<Stack>,
    duck: Single<&Position, With<Player>>,
    followers: Query<(&Follower, &Position)>,
    mut hunters: Query<&mut Edible>,
    mut scorer: EnemyScorer,
    mut egg_extended: MessageWriter<EggExtended>,
    mut player_caught: MessageWriter<PlayerCaught>,
) {
    let touches_duck = |position: Position| are_touching(&maze, **duck, position);
    if stack.edible_ticks == 0 {
        let is_caught = followers
            .iter_many(&stack.followers)
            .any(|(follower, &position)| follower.is_in_line && touches_duck(position));
        if is_caught {
            player_caught.write(PlayerCaught {
                position: **duck,
                seat: Seat::FIRST,
            });
        }
        return;
    }

    // Borrowing the resource once lets the closure change one field while `retain` holds another.
    let stack = &mut *stack;
    stack.followers.retain(|&entity| {
        let Ok((follower, &position)) = followers.get(entity) else {
            return true;
        };
        if !touches_duck(position) {
            return true;
        }
        scorer.score_enemy(entity, position, Seat::FIRST);
        commands.entity(entity).despawn();
        if follower.punctuation == Punctuation::CARRIER {
            stack.edible_ticks += u32::from(run.stack.carrier_ticks);
            // Hunters that are still edible get the extra time too.
            for mut edible in &mut hunters {
                if edible.0 > 0 {
                    edible.0 = stack.edible_ticks;
                }
            }
            egg_extended.write(EggExtended { position });
        }
        false
    });
}
