//! The icons of the `medals` and `marks` sheets.

use crate::{
    grid::level::{marks::Mark, medals::Medal},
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
pub(crate) const LOCK: Icon = Icon::new(SpriteId::new(SheetName::Marks, 6));
pub(crate) const SKIP: Icon = Icon::new(SpriteId::new(SheetName::Marks, 7));

/// Returns a mark's icon, which is hollow until the mark is earned.
pub(crate) const fn mark(mark: Mark, is_earned: bool) -> Icon {
    let first = if is_earned { 0 } else { 3 };
    Icon::new(SpriteId::new(SheetName::Marks, first + mark as u16))
}

/// Returns a medal's icon, or an empty placeholder for `None`.
pub(crate) fn medal(medal: Option<Medal>) -> Icon {
    medal.map_or(NO_MEDAL, |medal| cell(medal as u16))
}
