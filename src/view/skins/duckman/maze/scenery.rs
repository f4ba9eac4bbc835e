//! The cells of the `scenery` sheet.

use crate::{
    games::duckman::maze::Venue,
    view::{assets::SheetName, canvas::Picture},
};

const fn cell(row: u16, column: u16) -> Picture {
    Picture::new(SheetName::Scenery, row * 8 + column)
}

pub(crate) const WOODEN_BRIDGE: Picture = cell(0, 0);
pub(crate) const STONE_BRIDGE: Picture = cell(0, 1);
pub(crate) const ONE_BRACKET: Picture = cell(0, 2);
pub(crate) const ONE_PARENTHESIS: Picture = cell(0, 3);
/// These two reach the sides of their cells, and cover what `Canvas::fill` draws in the same layer.
pub(crate) const CIRCLE: Picture = cell(0, 4);
pub(crate) const SQUARE: Picture = cell(0, 5);
pub(crate) const BOARDS: Picture = cell(0, 6);
pub(crate) const FULL_STOP: Picture = cell(0, 7);
/// Three cells across and two down.
pub(crate) const PEN: Picture = cell(9, 0);
pub(crate) const DRAPE: Picture = cell(9, 6);
pub(crate) const VALANCE: Picture = cell(9, 7);

/// Any number picks one of those that the place has.
pub(crate) fn large_prop(venue: Venue, which: i32) -> Picture {
    cell(1 + venue as u16, which.rem_euclid(3) as u16)
}

pub(crate) fn small_prop(venue: Venue, which: i32) -> Picture {
    large_prop(venue, which).plus(3)
}

pub(crate) fn wall_ornament(venue: Venue, which: i32) -> Picture {
    cell(1 + venue as u16, 6 + which.rem_euclid(2) as u16)
}
