//! The cells of the `scenery`, `places` and `world_NAME` sprite sheets. Snake's meadow uses some of
//! them too.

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

/// Returns the sheet of a story world, which has a row of `places` followed by a row of `scenery`.
/// A world has its own sheet so that a maze decodes the art of no other world.
fn world_sheet(setting: MazeSetting) -> Option<SheetName> {
    use MazeSetting::*;
    match setting {
        Pond | Hedges | Canals | Lane | Well | Gardens | Staircase | Keep => None,
        Fair => Some(SheetName::WorldFair),
        River => Some(SheetName::WorldRiver),
        Glacier => Some(SheetName::WorldGlacier),
        Farm => Some(SheetName::WorldFarm),
        Press => Some(SheetName::WorldPress),
    }
}

/// Returns the first of a setting's props, which are followed by its ornaments.
fn first_prop(setting: MazeSetting) -> SpriteId {
    match world_sheet(setting) {
        Some(sheet) => SpriteId::new(sheet, 0).offset(COLUMN_COUNT),
        None => cell(1 + setting as u16, 0),
    }
}

/// Returns one of a setting's three large props. Any `index` is valid, because it wraps round.
pub(crate) fn large_prop(setting: MazeSetting, index: i32) -> SpriteId {
    first_prop(setting).offset(index.rem_euclid(3) as usize)
}

/// Returns one of a setting's three small props.
pub(crate) fn small_prop(setting: MazeSetting, index: i32) -> SpriteId {
    large_prop(setting, index).offset(3)
}

/// Returns one of a setting's two ornaments for the tops of walls.
pub(super) fn wall_ornament(setting: MazeSetting, index: i32) -> SpriteId {
    first_prop(setting).offset(6 + index.rem_euclid(2) as usize)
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
    match world_sheet(setting) {
        Some(sheet) => SpriteId::new(sheet, 0),
        None => SpriteId::new(SheetName::Places, 0).offset(setting as usize * COLUMN_COUNT),
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns a setting's first wall shape, and the last cell of each other kind of its art.
    fn sprites_of(setting: MazeSetting) -> [SpriteId; 6] {
        [
            solid_walls(setting),
            floor(setting, IVec2::ONE),
            ground(setting, IVec2::ONE),
            large_prop(setting, -1),
            small_prop(setting, -1),
            wall_ornament(setting, -1),
        ]
    }

    #[test]
    fn a_world_is_drawn_from_its_own_sheet_alone() {
        for (setting, sheet) in [
            (MazeSetting::Fair, SheetName::WorldFair),
            (MazeSetting::River, SheetName::WorldRiver),
            (MazeSetting::Glacier, SheetName::WorldGlacier),
            (MazeSetting::Farm, SheetName::WorldFarm),
            (MazeSetting::Press, SheetName::WorldPress),
        ] {
            let expected = [0, 19, 23, 26, 29, 31].map(|cell| SpriteId::new(sheet, cell));
            assert_eq!(sprites_of(setting), expected);
        }
    }

    #[test]
    fn arcade_needs_no_sheet_of_the_story() {
        for sprite in MazeSetting::ARCADE.into_iter().flat_map(sprites_of) {
            assert!(matches!(
                sprite.sheet,
                Some(SheetName::Places | SheetName::Scenery)
            ));
        }
    }
}
