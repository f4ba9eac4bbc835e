//! The level editor. It names no game: each gives it a `Toolkit`, and its skin a `Sketching`.
//!
//! Like `play`, it answers requests and never calls a menu.

mod commands;
mod display;
mod history;
mod keyboard;
mod level_editor;
mod painter;
mod playtest;
mod pointer;
mod saving;
mod strokes;
#[cfg(test)]
mod tests;
mod validation;

use std::sync::Arc;

use bevy::prelude::*;

pub(crate) use self::{
    commands::{EDITOR_BUTTONS, EditorCommand},
    level_editor::LevelEditor,
    painter::MIN_MAP_SIDE,
    saving::{OpenEditor, SaveLevel},
};
use super::{
    input::InputEvent,
    mode::{EditorState, EnterState, Mode, Resume},
};

pub(super) fn plugin(app: &mut App) {
    let paint = |_: On<Resume>, mut commands: Commands| commands.enter(EditorState::Painting);
    app.add_plugins((
        validation::plugin,
        display::plugin,
        pointer::plugin,
        saving::plugin,
    ))
    .add_plugins((keyboard::plugin, commands::plugin, playtest::plugin))
    .add_observer(paint.run_if(in_state(Mode::Editor)))
    .add_observer(|request: On<EditLevel>, mut bench: ResMut<LevelEditor>| (request.0)(&mut bench));
}

/// Hands the editor something that the player did while painting.
#[derive(Event)]
pub(crate) struct EditorInput(pub InputEvent);

/// Asks for a change to what is on the workbench.
#[derive(Event)]
pub(crate) struct EditLevel(Arc<dyn Fn(&mut LevelEditor) + Send + Sync>);

impl EditLevel {
    pub(crate) fn new(change: impl Fn(&mut LevelEditor) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

/// Announces that the editor is [`Editing::Consulting`], and what about.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditorPage {
    Menu,
    Details,
    Share,
    /// The level is to be saved, and has no name yet.
    Name,
    /// Saving would lose something of its file, which this sentence ends by naming.
    ConfirmOverwrite(&'static str),
}

fn consult(commands: &mut Commands, page: EditorPage) {
    commands.enter(EditorState::Dialog);
    commands.trigger(page);
}
