//! Overflow's "How to play", and the tips that a run shows as each subject first comes up.

use bevy::prelude::*;

use super::{
    sprites::{EDIBLE_FOLLOWERS, FOLLOWERS, LIGHTNING_BOLT, QUACK, SLEEPERS},
    timing::EDIBLE_WARNING_TICKS,
};
use crate::{
    games::duckman::{
        components::{Edible, Egg, EnemyKind, Player, ReleaseTimer},
        mechanics::bonus::Bonus,
        modes::overflow::{
            components::{Punctuation, Sleeper},
            resources::{Daze, Quacks, Stack, Streak},
            rules::RunRules,
        },
        stats::PlayStats,
    },
    grid::space::position::{Position, TILE},
    view::{
        assets::Icon,
        skins::{
            duckman::sprites::{BONUSES, DOT, EGG, enemy_icon},
            skin::{Tip, TipStatus, TutorialTip},
        },
    },
};

/// A hunter gets its tip once it is this close to the duck.
const NEARBY: i32 = 9 * TILE;
/// The tip on the stack's value appears once the stack is this long.
const GROWING_STACK: usize = 6;
/// A player who has eaten this many enemies on one egg knows how to cash in the stack.
const PROVEN_CHAIN: u32 = 4;

const HUNTER_ICON: Icon = enemy_icon(EnemyKind::Chase);
const SLEEPER_ICON: Icon = Icon::new(SLEEPERS.offset(1));
const FOLLOWER_ICON: Icon = Icon::new(FOLLOWERS[0]);

pub(super) const HOW_TO_PLAY: &[Tip] = &[
    (
        Icon::new(DOT),
        "Score all you can before time is up. Follow the dots, and press each turn early.",
    ),
    (
        Icon::new(BONUSES),
        "Clear one half of the maze, and a bonus appears in the other. Eat it to rebuild the cleared half.",
    ),
    (
        SLEEPER_ICON,
        "Sleepers wake as you pass and join the stack, which follows your exact path.",
    ),
    (
        FOLLOWER_ICON,
        "The stack catches you only if you turn back or cross it.",
    ),
    (
        HUNTER_ICON,
        "Hunters have a white ring, and roam the maze. Dodge them.",
    ),
    (
        Icon::new(EGG),
        "After an egg, turn round and eat the stack. Each enemy scores more than the last, so let it grow.",
    ),
    (
        Icon::new(EDIBLE_FOLLOWERS.offset(Punctuation::CARRIER.0)),
        "Eat an enemy that carries an egg to get more time for eating.",
    ),
    (
        Icon::new(LIGHTNING_BOLT),
        "Dots fill the streak bar, which multiplies all points. Being caught ends the streak.",
    ),
    (
        Icon::new(QUACK),
        "Press {button} to quack. It blows away nearby enemies, even your stack, but slows you down.",
    ),
];

/// Returns every tip of the tutorial, with the most important first.
pub(super) fn tutorial_tips(
    run: Res<RunRules>,
    stack: Res<Stack>,
    streak: Res<Streak>,
    quacks: Res<Quacks>,
    daze: Res<Daze>,
    stats: Res<PlayStats>,
    duck: Single<&Position, With<Player>>,
    hunters: Query<(&Position, &Edible, &ReleaseTimer)>,
    eggs: Query<(), With<Egg>>,
    sleepers: Query<(), With<Sleeper>>,
    bonuses: Query<(), With<Bonus>>,
) -> Vec<TutorialTip> {
    let is_nearby =
        |position: &Position| position.point().distance_squared(duck.point()) < NEARBY * NEARBY;
    let is_hunter_nearby = hunters.iter().any(|(position, edible, release)| {
        is_nearby(position) && edible.0 == 0 && release.is_over()
    });
    let has_stack = !stack.followers.is_empty();
    let is_growing = stack.followers.len() >= GROWING_STACK && !stack.can_be_eaten();
    // This tip goes before the egg runs out, since following it too late would get the duck caught.
    let cash_in_status = if stats.game.best_chain >= PROVEN_CHAIN {
        TipStatus::Followed
    } else if has_stack && stack.edible_ticks > EDIBLE_WARNING_TICKS {
        TipStatus::Urgent
    } else {
        TipStatus::Waiting
    };

    vec![
        TutorialTip {
            id: "cash-in",
            tip: (Icon::new(EDIBLE_FOLLOWERS), "Turn round and eat the stack!"),
            status: cash_in_status,
        },
        TutorialTip::new(
            "caught",
            Icon::new(LIGHTNING_BOLT),
            "Caught! You lose your speed, streak and stack, but the run goes on.",
            daze.is_active(),
        ),
        TutorialTip::new(
            "stack",
            FOLLOWER_ICON,
            "That is the stack. It follows your path, so don't turn back yet.",
            has_stack && !stack.can_be_eaten(),
        ),
        TutorialTip::new(
            "stack-value",
            FOLLOWER_ICON,
            "Each enemy is worth more than the last, so let the stack grow.",
            is_growing,
        ),
        TutorialTip::new(
            "egg",
            Icon::new(EGG),
            "Eat an egg to cash in the stack. Get caught first, and you lose it all.",
            is_growing && !eggs.is_empty(),
        ),
        TutorialTip::new(
            "hunter",
            HUNTER_ICON,
            "A hunter! Dodge it, or press {button} to blow nearby enemies away.",
            is_hunter_nearby && quacks.left > 0,
        ),
        TutorialTip::new(
            "bonus",
            Icon::new(BONUSES),
            "Half cleared! Eat the bonus in the other half to rebuild it.",
            !bonuses.is_empty(),
        ),
        TutorialTip::new(
            "sleepers",
            SLEEPER_ICON,
            "Follow the dots. Sleepers wake as you pass.",
            !has_stack && !sleepers.is_empty(),
        ),
        TutorialTip::new(
            "streak",
            Icon::new(LIGHTNING_BOLT),
            "Dots fill the streak bar, which multiplies all your points.",
            streak.multiplier(&run) > 1,
        ),
    ]
}
