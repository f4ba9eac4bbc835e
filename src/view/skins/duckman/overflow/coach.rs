//! What a first run teaches, each line as its subject comes up.

use bevy::prelude::*;

use super::{
    super::{BONUSES, EGG},
    ASLEEP, AWAKE, BOLT, EDIBLE, HUNTER,
};
use crate::{
    games::duckman::{
        bonus::Bonus,
        collisions::Egg,
        enemies::{Edible, ReleaseTimer},
        overflow::{daze::Daze, quack::Quacks, sleepers::Sleeper, stack::Stack},
        player::Player,
    },
    grid::space::{Position, TILE},
    view::{canvas::Icon, skins::Lesson},
};

const NEAR: i32 = 9 * TILE;

pub(super) fn lessons(
    (stack, quacks, daze): (Res<Stack>, Res<Quacks>, Res<Daze>),
    duck: Single<&Position, With<Player>>,
    hunters: Query<(&Position, &Edible, &ReleaseTimer)>,
    eggs: Query<&Position, With<Egg>>,
    sleepers: Query<(), With<Sleeper>>,
    bonuses: Query<(), With<Bonus>>,
) -> Vec<Lesson> {
    let is_near = |at: &Position| at.point().distance_squared(duck.point()) < NEAR * NEAR;
    let is_hunted = hunters.iter().any(|(at, edible, release)| is_near(at) && edible.0 == 0 && release.is_over());
    let has_stack = !stack.line.is_empty();
    let lessons = [
        (has_stack && stack.edible > 0, (Icon::of(EDIBLE), "Turn round and eat the stack!")),
        (daze.is_on(), (Icon::of(BOLT), "Caught! That costs your speed, streak and stack, but the run goes on.")),
        (!bonuses.is_empty(), (Icon::of(BONUSES), "Half cleared! Eat the bonus in the other half to rebuild it.")),
        (is_hunted && quacks.left > 0, (HUNTER, "A hunter! If it gets close, press {button} to blow it away.")),
        (has_stack, (Icon::of(AWAKE[0]), "That is the stack. It follows your path, so never turn back.")),
        (
            has_stack && eggs.iter().any(is_near),
            (Icon::of(EGG), "An egg lets you eat the stack. A longer one pays far more."),
        ),
        (!has_stack && !sleepers.is_empty(), (Icon::of(ASLEEP.plus(1)), "Follow the dots. Sleepers wake as you pass.")),
    ];
    lessons.into_iter().filter_map(|(applies, lesson)| applies.then_some(lesson)).collect()
}
