//! The level editor. It knows no game: each game supplies an `EditorSpec`, and its skin draws the
//! tiles.
//!
//! Like `play`, this module handles events and never calls a menu.

mod buttons;
mod camera;
mod commands;
mod display;
mod drafts;
mod events;
mod history;
mod keyboard;
mod level_editor;
mod opening;
mod painter;
mod piece;
mod playtest;
mod pointer;
mod problems;
mod saving;
mod selection;
mod shapes;
mod strokes;
#[cfg(test)]
mod tests;
mod tools;
mod validation;
mod win_check;

use bevy::prelude::*;

pub(crate) use self::{
    buttons::{EDITOR_BUTTONS, ToolbarKind},
    commands::EditLevel,
    drafts::EditorStorage,
    events::{EditorCommand, EditorInput, EditorPage, TestScope},
    level_editor::LevelEditor,
    opening::OpenEditor,
    painter::MIN_MAP_SIDE,
    saving::SaveLevel,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<selection::EditorClipboard>();
    app.add_plugins((
        problems::plugin,
        display::plugin,
        pointer::plugin,
        opening::plugin,
        drafts::plugin,
        saving::plugin,
        keyboard::plugin,
        commands::plugin,
        playtest::plugin,
        win_check::plugin,
    ));
}
