//! What a first run teaches, each line as its subject comes up.

use bevy::prelude::*;

use super::{ASLEEP, AWAKE, BOLT, EDIBLE, HUNTER, stack::WARNING_TICKS};
use crate::{
    games::duckman::{
        components::{Edible, Egg, Player, ReleaseTimer},
        mechanics::bonus::Bonus,
        modes::overflow::{daze::Daze, quack::Quacks, sleepers::Sleeper, stack::Stack},
    },
    grid::space::position::{Position, TILE},
    view::{
        rendering::canvas::Icon,
        skins::{
            TutorialTip,
            duckman::{BONUSES, EGG},
        },
    },
};

const NEAR: i32 = 9 * TILE;

pub(super) fn lessons(
    (stack, quacks, daze): (Res<Stack>, Res<Quacks>, Res<Daze>),
    duck: Single<&Position, With<Player>>,
    hunters: Query<(&Position, &Edible, &ReleaseTimer)>,
    eggs: Query<&Position, With<Egg>>,
    sleepers: Query<(), With<Sleeper>>,
    bonuses: Query<(), With<Bonus>>,
) -> Vec<TutorialTip> {
    let is_near = |at: &Position| at.point().distance_squared(duck.point()) < NEAR * NEAR;
    let is_hunted = hunters
        .iter()
        .any(|(at, edible, release)| is_near(at) && edible.0 == 0 && release.is_over());
    let has_stack = !stack.followers.is_empty();
    let lessons = [
        (
            daze.is_active(),
            (
                Icon::new(BOLT),
                "Caught! That costs your speed, streak and stack, but the run goes on.",
            ),
        ),
        (
            !bonuses.is_empty(),
            (
                Icon::new(BONUSES),
                "Half cleared! Eat the bonus in the other half to rebuild it.",
            ),
        ),
        (
            is_hunted && quacks.left > 0,
            (
                HUNTER,
                "A hunter! Dodge it, or press {button} to blow away all who are near.",
            ),
        ),
        (
            has_stack,
            (
                Icon::new(AWAKE[0]),
                "That is the stack. It follows your path, so never turn back.",
            ),
        ),
        (
            has_stack && eggs.iter().any(is_near),
            (
                Icon::new(EGG),
                "An egg lets you eat the stack. A longer one pays far more.",
            ),
        ),
        (
            !has_stack && !sleepers.is_empty(),
            (
                Icon::new(ASLEEP.offset(1)),
                "Follow the dots. Sleepers wake as you pass.",
            ),
        ),
    ];
    let meal = TutorialTip {
        tip: (Icon::new(EDIBLE), "Turn round and eat the stack!"),
        is_urgent: true,
    };
    let others = lessons
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, lesson)| TutorialTip {
            tip: lesson,
            is_urgent: false,
        });
    (has_stack && stack.edible_ticks > WARNING_TICKS)
        .then_some(meal)
        .into_iter()
        .chain(others)
        .collect()
}
