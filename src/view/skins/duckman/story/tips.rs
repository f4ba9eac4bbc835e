//! The story's lines of "How to play".

use crate::{
    games::duckman::components::EnemyKind,
    view::{
        assets::Icon,
        skins::{
            duckman::{
                part_sprites::{
                    BLOCK, CLOCK, DASH_PAD, DUCKLING_FRONT, HEART, SWITCHES, TURNSTILE_BAR,
                },
                sprites::enemy_icon,
            },
            skin::Tip,
        },
    },
};

pub(super) const TIPS: &[Tip] = &[
    (
        Icon::new(CLOCK),
        "The bar shows each room's goal. If you are caught, the room and its clock start again.",
    ),
    (
        Icon::new(TURNSTILE_BAR),
        "You turn a turnstile as you pass. Enemies cannot cross its bar.",
    ),
    (
        Icon::new(DASH_PAD),
        "A dash knocks enemies out. Currents carry them into whirlpools.",
    ),
    (
        Icon::new(BLOCK),
        "Walk into a block to slide it. It flattens enemies and fills holes.",
    ),
    (
        Icon::new(DUCKLING_FRONT),
        "Lead ducklings to a nest, and keep enemies off the line.",
    ),
    (
        Icon::new(SWITCHES),
        "A switch opens and shuts the doors that have its shape.",
    ),
    (
        enemy_icon(EnemyKind::Charger),
        "Chargers rush at you on sight, sleepers wake when you are near, and mirrors copy you.",
    ),
    (
        enemy_icon(EnemyKind::Thief),
        "Touch a thief, and it drops its loot.",
    ),
    (
        Icon::new(HEART),
        "Keep off a boss's red marks, and hit it with its world's device.",
    ),
];
