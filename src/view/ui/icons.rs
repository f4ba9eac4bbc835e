//! The icons of the `medals` sheet.

use crate::{
    grid::level::medals::Medal,
    view::assets::{Icon, SheetName, SpriteId},
};

const fn cell(index: u16) -> Icon {
    Icon::new(SpriteId::new(SheetName::Medals, index))
}

const NO_MEDAL: Icon = cell(3);
pub(crate) const TROPHY: Icon = cell(4);
pub(crate) const SWIPE: Icon = cell(5);
pub(crate) const STOPWATCH: Icon = cell(6);
pub(crate) const FOOTPRINTS: Icon = cell(7);

/// Returns a medal's icon, or an empty placeholder for `None`.
pub(crate) fn medal(medal: Option<Medal>) -> Icon {
    medal.map_or(NO_MEDAL, |medal| cell(medal as u16))
}
