//! Overflow's "How to play", and the tips that a first run shows as each subject comes up.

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
            resources::{Daze, Quacks, Stack},
        },
    },
    grid::space::position::{Position, TILE},
    view::{
        assets::Icon,
        skins::{
            duckman::sprites::{BONUSES, DOT, EGG, enemy_icon},
            skin::{Tip, TutorialTip},
        },
    },
};

/// A hunter or an egg gets its tip once it is this close to the duck.
const NEARBY: i32 = 9 * TILE;

const HUNTER_ICON: Icon = enemy_icon(EnemyKind::Chase);
const SLEEPER_ICON: Icon = Icon::new(SLEEPERS.offset(1));
const FOLLOWER_ICON: Icon = Icon::new(FOLLOWERS[0]);

pub(super) const HOW_TO_PLAY: &[Tip] = &[
    (
        Icon::new(DOT),
        "Score all you can in five minutes. Follow the dots, and press each turn early.",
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
        "A streak of dots makes you faster and multiplies all points. Being caught ends it.",
    ),
    (
        Icon::new(QUACK),
        "Press {button} to quack. It blows away nearby enemies, even your stack, but slows you down.",
    ),
];

/// Returns the tips that apply right now, with the most urgent first.
pub(super) fn tutorial_tips(
    stack: Res<Stack>,
    quacks: Res<Quacks>,
    daze: Res<Daze>,
    duck: Single<&Position, With<Player>>,
    hunters: Query<(&Position, &Edible, &ReleaseTimer)>,
    eggs: Query<&Position, With<Egg>>,
    sleepers: Query<(), With<Sleeper>>,
    bonuses: Query<(), With<Bonus>>,
) -> Vec<TutorialTip> {
    let is_nearby =
        |position: &Position| position.point().distance_squared(duck.point()) < NEARBY * NEARBY;
    let is_hunter_nearby = hunters.iter().any(|(position, edible, release)| {
        is_nearby(position) && edible.0 == 0 && release.is_over()
    });
    let has_stack = !stack.followers.is_empty();

    let mut tips = Vec::new();
    // This tip goes before the egg runs out, since following it too late would get the duck caught.
    if has_stack && stack.edible_ticks > EDIBLE_WARNING_TICKS {
        tips.push(TutorialTip {
            tip: (Icon::new(EDIBLE_FOLLOWERS), "Turn round and eat the stack!"),
            is_urgent: true,
        });
    }
    let mut add = |icon: Icon, text: &'static str| {
        tips.push(TutorialTip {
            tip: (icon, text),
            is_urgent: false,
        });
    };
    if daze.is_active() {
        let text = "Caught! You lose your speed, streak and stack, but the run goes on.";
        add(Icon::new(LIGHTNING_BOLT), text);
    }
    if !bonuses.is_empty() {
        let text = "Half cleared! Eat the bonus in the other half to rebuild it.";
        add(Icon::new(BONUSES), text);
    }
    if is_hunter_nearby && quacks.left > 0 {
        let text = "A hunter! Dodge it, or press {button} to blow nearby enemies away.";
        add(HUNTER_ICON, text);
    }
    if has_stack {
        let text = "That is the stack. It follows your path, so never turn back.";
        add(FOLLOWER_ICON, text);
    }
    if has_stack && eggs.iter().any(is_nearby) {
        let text = "An egg lets you eat the stack. Longer stacks score far more.";
        add(Icon::new(EGG), text);
    }
    if !has_stack && !sleepers.is_empty() {
        add(SLEEPER_ICON, "Follow the dots. Sleepers wake as you pass.");
    }
    tips
}
