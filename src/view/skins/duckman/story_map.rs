//! The story's world map: each world's colours and sprites, and the ending.

use bevy::prelude::*;

use super::{
    part_sprites::{BossPose, boss_sprite},
    sprites::DUCK,
};
use crate::{
    games::duckman::level::goal::BossKind,
    view::{
        assets::{SheetName, SpriteId},
        skins::map_skin::MapSkin,
        ui::WorldLook,
    },
};

const SHEET_COLUMNS: u16 = 4;

pub(super) static STORY_MAP: MapSkin = MapSkin {
    worlds: &[
        world(
            BossKind::Exclamation,
            'Q',
            [
                0x2b1c5c, 0xf08a78, 0x5c3078, 0x3c2460, 0x6a4494, 0x442c70, 0xf0c8a0,
            ],
        ),
        world(
            BossKind::Tilde,
            'U',
            [
                0x4aa8e8, 0xc8f0ff, 0x2c8c60, 0x54c4f0, 0x62bc68, 0x349058, 0xd8a868,
            ],
        ),
        world(
            BossKind::Hash,
            'A',
            [
                0x2c4c9c, 0xa8d4f8, 0x84a8e0, 0x78d0f0, 0xe8f4ff, 0xb0d0f0, 0x84c0ec,
            ],
        ),
        world(
            BossKind::Question,
            'C',
            [
                0x68b4ec, 0xffecb0, 0x7cac3c, 0xe8b838, 0xa8cc54, 0x78a83c, 0xc8945c,
            ],
        ),
        world(
            BossKind::FullStop,
            'K',
            [
                0x181428, 0x8c5444, 0x2c2438, 0xb88838, 0x585068, 0x38324c, 0xf0e4c8,
            ],
        ),
    ],
    walker: DUCK.offset(1),
    ending_title: "The end",
    ending: "The duck takes a deep breath, and says the only word it ever needed. The Full Stop \
        rolls off to the end of a sentence, where it belongs, and the whole fair quacks along.",
    partial_ending: "The Full Stop is beaten, but the duck's quack still has a hole in it. Go \
        back for the letters that the other bosses are keeping.",
};

/// Describes the world of a boss. The colours run from the sky's top to the path.
const fn world(boss: BossKind, prize: char, colours: [u32; 7]) -> WorldLook {
    const fn colour(rgb: u32) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Color::srgb_u8(red, green, blue)
    }
    let [sky, horizon, hills, verge, far, near, path] = colours;
    let props = SpriteId::new(SheetName::WorldMap, boss as u16 * SHEET_COLUMNS);
    WorldLook {
        sky: [colour(sky), colour(horizon)],
        hills: colour(hills),
        verge: colour(verge),
        ground: [colour(far), colour(near)],
        path: colour(path),
        props,
        boss: boss_sprite(boss, BossPose::Idle),
        beaten_boss: boss_sprite(boss, BossPose::Hurt),
        prize,
    }
}
