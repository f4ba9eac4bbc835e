//! The cells of Snake's sprite sheet.

use bevy::prelude::*;

use crate::view::assets::{SheetName, SpriteId};

const fn cell(index: u16) -> SpriteId {
    SpriteId::new(SheetName::Snake, index)
}

/// The first of four frames of paddling.
pub(super) const DUCK: SpriteId = cell(0);
/// The first of four frames of paddling.
pub(super) const DUCKLING: SpriteId = cell(4);
/// The first of four variants. See [`variant_at`].
pub(super) const WATER: SpriteId = cell(8);
pub(super) const BREAD: SpriteId = cell(12);
pub(super) const RIPPLE: SpriteId = cell(13);
pub(super) const CRASH: SpriteId = cell(14);
pub(super) const DIZZY_DUCK: SpriteId = cell(15);
/// The first of four variants of rocks and reeds. See [`variant_at`].
pub(super) const OBSTACLES: SpriteId = cell(16);

// These sizes are in tiles.
pub(super) const DUCK_SIZE: f32 = 1.45;
pub(super) const DUCKLING_SIZE: f32 = 1.12;
pub(super) const BREAD_SIZE: f32 = 1.25;
pub(super) const OBSTACLE_SIZE: f32 = 1.2;

/// Picks one of four variants of a sprite. The choice looks random, but is fixed for each tile.
pub(super) fn variant_at(first: SpriteId, tile: IVec2) -> SpriteId {
    let hash = tile.x * 31 + tile.y * 17 + (tile.x * tile.y * 7) / 3;
    first.offset(hash.rem_euclid(4) as usize)
}
