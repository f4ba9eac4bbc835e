//! The row with which the editor's lists show a level.

use bevy::prelude::*;

use crate::{
    grid::level::{loaded::Level, text::printable},
    shell::{menus::framework::screen::Screen, play::Backdrop},
    view::ui::{Artwork, RowShape},
};

/// Adds a level's thumbnail, and previews the level while the cursor is on it.
pub(super) fn add_thumbnail_row(screen: &mut Screen, cursor: usize, level: &Level) {
    if screen.is_next_row(cursor) {
        screen.backdrop(Backdrop::Picture(level.clone(), default()));
    }
    screen.row(printable(&level.title)).artwork(
        RowShape::Thumbnail(None),
        Artwork::Map(level.clone(), default()),
    );
}
