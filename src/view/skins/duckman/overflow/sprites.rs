//! The cells of Overflow's sprite sheet.

use crate::view::assets::{SheetName, SpriteId};

const fn cell(row: u16, column: u16) -> SpriteId {
    SpriteId::new(SheetName::Overflow, row * 8 + column)
}

// Each of these rows has one cell for each `Punctuation`.
pub(super) const SLEEPERS: SpriteId = cell(0, 0);
/// The two frames of a follower's walk.
pub(super) const FOLLOWERS: [SpriteId; 2] = [cell(1, 0), cell(2, 0)];
pub(super) const EDIBLE_FOLLOWERS: SpriteId = cell(3, 0);

pub(super) const SNORE: SpriteId = cell(4, 0);
pub(super) const QUACK: SpriteId = cell(4, 1);
pub(super) const GLOW: SpriteId = cell(4, 2);
pub(super) const BEAM: SpriteId = cell(4, 3);
pub(super) const SHOCKWAVE: SpriteId = cell(4, 4);
pub(super) const DIZZY_STAR: SpriteId = cell(4, 6);
pub(super) const LIGHTNING_BOLT: SpriteId = cell(4, 7);
