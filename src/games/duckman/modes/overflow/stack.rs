//! The stack: woken punctuation that follows the duck's exact path, the latest to wake in front.
//!
//! It moves only as far as she does, so it can catch only a duck who turns back or crosses her own tail.

use bevy::{
    ecs::{entity::MapEntities, system::SystemParam},
    prelude::*,
};

use super::{rules::RunRules, sleepers::Punctuation, trail::Trail};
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

#[derive(Component, Clone)]
pub(crate) struct Follower {
    pub punctuation: Punctuation,
    /// Where it is on the [`Trail`].
    pub trail_distance: i32,
    /// One that has just woken waits until the duck is clear of it, and cannot catch her meanwhile.
    pub is_in_line: bool,
    pub slept_at: Position,
    pub woke_at: usize,
}

#[derive(Resource, Clone, Default, MapEntities)]
#[component(map_entities)]
pub(crate) struct Stack {
    /// From the duck backwards.
    #[entities]
    pub followers: Vec<Entity>,
    /// Where the last of them was on the [`Trail`] after this tick's move, or the duck if there was none.
    pub tail: i32,
    /// For how many more ticks they stand still and can be eaten.
    pub edible_ticks: u32,
    /// The most that there have been in this run.
    pub longest: usize,
}

impl Stack {
    /// Whether there is a stack that the duck can eat.
    pub(crate) fn can_be_eaten(&self) -> bool {
        self.edible_ticks > 0 && !self.followers.is_empty()
    }

    pub(crate) fn push(&mut self, follower: Entity) {
        self.followers.insert(0, follower);
        self.longest = self.longest.max(self.followers.len());
    }
}

/// A follower that carried an egg has been eaten there.
#[derive(Message)]
pub(crate) struct EggExtended {
    pub at: Position,
}

pub(crate) fn follow(
    (run, trail): (Res<RunRules>, Res<Trail>),
    mut stack: ResMut<Stack>,
    mut followers: Query<(&mut Follower, &mut Position)>,
) {
    stack.edible_ticks = stack.edible_ticks.saturating_sub(1);
    // Half as fast again as the duck, so that a gap closes.
    let stride = if stack.edible_ticks > 0 {
        0
    } else {
        (trail.growth * 3 / 2).clamp(0, MAX_SPEED)
    };
    let (mut place, mut tail) = (trail.length - i32::from(run.stack.lead), trail.length);
    let mut line = followers.iter_many_mut(&stack.followers);
    while let Some((mut follower, mut position)) = line.fetch_next() {
        // One that is ahead of its place waits for it, and never backs up.
        follower.trail_distance = (follower.trail_distance
            + (place - follower.trail_distance).clamp(0, stride))
        .min(trail.length);
        follower.is_in_line |= trail.length - follower.trail_distance >= run.stack.lead.into();
        *position = trail.point(follower.trail_distance);
        (place, tail) = (
            place - i32::from(run.stack.gap),
            tail.min(follower.trail_distance),
        );
    }
    stack.tail = tail;
}

pub(crate) fn scare(
    mut eaten: MessageReader<FoodEaten>,
    tempo: Res<RoundParams>,
    (mut stack, mut in_a_row): (ResMut<Stack>, ResMut<EnemyChain>),
) {
    if !eaten.read().any(|food| food.was_egg) {
        return;
    }
    // A second egg keeps the count going, or in the middle of a long meal it would be a punishment.
    if stack.edible_ticks == 0 {
        in_a_row.0 = 0;
    }
    stack.edible_ticks = stack.edible_ticks.max(tempo.edible_ticks);
}

/// All that eating a follower changes.
#[derive(SystemParam)]
pub(crate) struct FollowerEating<'w, 's> {
    commands: Commands<'w, 's>,
    scorer: EnemyScorer<'w>,
    hunters: Query<'w, 's, &'static mut Edible>,
    extended: MessageWriter<'w, EggExtended>,
}

pub(crate) fn meet(
    (maze, run): (Res<Maze>, Res<RunRules>),
    mut stack: ResMut<Stack>,
    duck: Single<&Position, With<Player>>,
    followers: Query<(&Follower, &Position)>,
    mut meal: FollowerEating,
    mut caught: MessageWriter<PlayerCaught>,
) {
    let Stack {
        followers: line,
        edible_ticks: edible,
        ..
    } = &mut *stack;
    let is_edible = *edible > 0;
    let met = |entity: Entity| {
        let seen = followers.get(entity).ok();
        seen.filter(|&(follower, &at)| {
            (follower.is_in_line || is_edible) && are_touching(&maze, **duck, at)
        })
    };
    if !is_edible {
        caught.write_batch(
            line.iter()
                .copied()
                .find_map(met)
                .map(|_| PlayerCaught { position: **duck }),
        );
        return;
    }
    line.retain(|&entity| {
        let Some((follower, &at)) = met(entity) else {
            return true;
        };
        meal.scorer.score_enemy(entity, at, Seat::FIRST);
        meal.commands.entity(entity).despawn();
        if follower.punctuation == Punctuation::CARRIER {
            *edible += u32::from(run.stack.carrier_ticks);
            meal.hunters
                .iter_mut()
                .filter(|hunter| hunter.0 > 0)
                .for_each(|mut hunter| hunter.0 = *edible);
            meal.extended.write(EggExtended { at });
        }
        false
    });
}
