//! The cells of Duck-Man's sprite sheet. Most constants are the first of several related cells.

use bevy::prelude::*;

use super::part_sprites::{CHARGER, MIRROR, PUPILS, SLEEPER, THIEF};
use crate::{
    games::duckman::components::EnemyKind,
    view::assets::{Icon, SheetName, SpriteId},
};

const fn cell(row: u16, column: u16) -> SpriteId {
    SpriteId::new(SheetName::Duckman, row * 8 + column)
}

/// Four frames of walking for each of the four directions.
pub(super) const DUCK: SpriteId = cell(0, 0);
/// The eight frames of the duck's death.
pub(super) const DYING_DUCK: SpriteId = cell(2, 0);
/// Two frames for each kind of enemy, without a face. They are white, and are drawn with a tint.
pub(super) const ENEMY_BODIES: SpriteId = cell(3, 0);
/// The same as [`ENEMY_BODIES`], for edible enemies.
pub(super) const EDIBLE_BODIES: SpriteId = cell(4, 0);
/// Eyes that look right, up, left and down.
pub(super) const EYES: SpriteId = cell(5, 0);
pub(super) const SCARED_FACE: SpriteId = cell(5, 4);
pub(super) const DOT: SpriteId = cell(5, 5);
pub(super) const EGG: SpriteId = cell(5, 6);
pub(super) const DOOR: SpriteId = cell(5, 7);
/// One cell for each of the [`BONUS_SPRITE_COUNT`] bonuses.
pub(super) const BONUSES: SpriteId = cell(6, 0);
pub(super) const BONUS_SPRITE_COUNT: usize = 6;
pub(super) const FEATHER: SpriteId = cell(6, 7);

/// The usual size of a sprite, in tiles. It fits a corridor because walls do not fill their tiles.
pub(super) const SPRITE_SIZE: f32 = 1.3;

/// The colour of an edible enemy. It is lighter than any floor, and unlike any dangerous enemy.
pub(super) const EDIBLE_COLOUR: Color = Color::srgb(0.25, 0.78, 1.0);

/// Returns a frame, 0 or 1, of an enemy's body from [`ENEMY_BODIES`] or [`EDIBLE_BODIES`].
pub(super) const fn enemy_body(bodies: SpriteId, kind: EnemyKind, frame: usize) -> SpriteId {
    bodies.offset(2 * kind as usize + frame)
}

pub(super) const fn enemy_icon(kind: EnemyKind) -> Icon {
    let (sprite, accent, face) = match kind {
        EnemyKind::Charger => (CHARGER, None, Some(PUPILS)),
        EnemyKind::Sleeper => (SLEEPER, None, None),
        EnemyKind::Mirror => (MIRROR, None, Some(PUPILS)),
        EnemyKind::Thief => (THIEF, None, Some(PUPILS)),
        _ => (
            enemy_body(ENEMY_BODIES, kind, 0),
            Some(kind as usize),
            Some(EYES),
        ),
    };
    Icon {
        accent,
        face,
        ..Icon::new(sprite)
    }
}
