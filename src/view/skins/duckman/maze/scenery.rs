//! The cells of the `scenery` sheet.

use crate::{
    games::duckman::level::look::MazeSetting,
    view::{assets::SheetName, rendering::canvas::SpriteId},
};

const fn cell(row: u16, column: u16) -> SpriteId {
    SpriteId::new(SheetName::Scenery, row * 8 + column)
}

pub(crate) const WOODEN_BRIDGE: SpriteId = cell(0, 0);
pub(crate) const STONE_BRIDGE: SpriteId = cell(0, 1);
pub(crate) const ONE_BRACKET: SpriteId = cell(0, 2);
pub(crate) const ONE_PARENTHESIS: SpriteId = cell(0, 3);
/// These two reach the sides of their cells, and cover what `Canvas::fill` draws in the same layer.
pub(crate) const CIRCLE: SpriteId = cell(0, 4);
pub(crate) const SQUARE: SpriteId = cell(0, 5);
pub(crate) const BOARDS: SpriteId = cell(0, 6);
pub(crate) const FULL_STOP: SpriteId = cell(0, 7);
/// Three cells across and two down.
pub(crate) const PEN: SpriteId = cell(9, 0);
pub(crate) const DRAPE: SpriteId = cell(9, 6);
pub(crate) const VALANCE: SpriteId = cell(9, 7);

/// Any number picks one of those that the place has.
pub(crate) fn large_prop(venue: MazeSetting, which: i32) -> SpriteId {
    cell(1 + venue as u16, which.rem_euclid(3) as u16)
}

pub(crate) fn small_prop(venue: MazeSetting, which: i32) -> SpriteId {
    large_prop(venue, which).offset(3)
}

pub(crate) fn wall_ornament(venue: MazeSetting, which: i32) -> SpriteId {
    cell(1 + venue as u16, 6 + which.rem_euclid(2) as u16)
}
