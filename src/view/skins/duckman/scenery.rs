//! The cells of the `scenery` and `places` sprite sheets. Snake's meadow uses some of them too.

use bevy::prelude::*;

use crate::{
    games::duckman::level::look::MazeSetting,
    view::assets::{SheetName, SpriteId},
};

const fn cell(row: u16, column: u16) -> SpriteId {
    SpriteId::new(SheetName::Scenery, row * 8 + column)
}

pub(super) const WOODEN_BRIDGE: SpriteId = cell(0, 0);
pub(super) const STONE_BRIDGE: SpriteId = cell(0, 1);
// Each of these two is half of an enemy, for the cutscenes.
pub(super) const ONE_BRACKET: SpriteId = cell(0, 2);
pub(super) const ONE_PARENTHESIS: SpriteId = cell(0, 3);
// These two shapes fill their cells, and are drawn over `Canvas::fill_rect` in the same layer.
pub(super) const CIRCLE: SpriteId = cell(0, 4);
pub(super) const SQUARE: SpriteId = cell(0, 5);
pub(super) const FLOORBOARDS: SpriteId = cell(0, 6);
pub(super) const FULL_STOP: SpriteId = cell(0, 7);
/// The first of six cells, which make a pen three tiles wide and two high.
pub(super) const PEN: SpriteId = cell(9, 0);
pub(super) const CURTAIN: SpriteId = cell(9, 6);
/// The short curtain along the top of a stage.
pub(super) const VALANCE: SpriteId = cell(9, 7);

/// Returns one of a setting's three large props. Any `index` is valid, because it wraps round.
pub(crate) fn large_prop(setting: MazeSetting, index: i32) -> SpriteId {
    cell(1 + setting as u16 % 8, index.rem_euclid(3) as u16)
}

/// Returns one of a setting's three small props.
pub(crate) fn small_prop(setting: MazeSetting, index: i32) -> SpriteId {
    large_prop(setting, index).offset(3)
}

/// Returns one of a setting's two ornaments for the tops of walls.
pub(super) fn wall_ornament(setting: MazeSetting, index: i32) -> SpriteId {
    cell(1 + setting as u16 % 8, 6 + index.rem_euclid(2) as u16)
}

/// The number of shapes in a set of wall sprites: one for each way to have walls in 2 × 2 tiles.
pub(super) const WALL_SHAPE_COUNT: usize = 16;

// A setting's row of the `places` sheet has its wall shapes, four cells of floor and four of
// ground.
const FLOOR_COLUMN: usize = WALL_SHAPE_COUNT;
const GROUND_COLUMN: usize = FLOOR_COLUMN + 4;
const COLUMN_COUNT: usize = GROUND_COLUMN + 4;

/// Returns the first of a setting's wall shapes.
pub(super) fn solid_walls(setting: MazeSetting) -> SpriteId {
    SpriteId::new(SheetName::Places, 0).offset(setting as usize % 8 * COLUMN_COUNT)
}

/// Returns the sprite for a setting's corridors at `tile`.
pub(super) fn floor(setting: MazeSetting, tile: IVec2) -> SpriteId {
    solid_walls(setting).offset(FLOOR_COLUMN + pattern_index(tile))
}

/// Returns the sprite for the ground around a setting's maze at `tile`.
pub(crate) fn ground(setting: MazeSetting, tile: IVec2) -> SpriteId {
    solid_walls(setting).offset(GROUND_COLUMN + pattern_index(tile))
}

/// Floor and ground repeat every two tiles each way. This returns which quarter `tile` shows.
fn pattern_index(tile: IVec2) -> usize {
    ((tile.x & 1) + 2 * (tile.y & 1)) as usize
}
