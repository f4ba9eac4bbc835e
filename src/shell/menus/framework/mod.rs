//! The menu framework: building screens, stacking them, navigating them and entering text.

pub(super) mod context;
pub(super) mod navigation;
pub(super) mod screen;
pub(super) mod shortcut;
pub(super) mod stack;
pub(super) mod text_entry;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        context::plugin,
        stack::plugin,
        navigation::plugin,
        text_entry::plugin,
    ));
}
