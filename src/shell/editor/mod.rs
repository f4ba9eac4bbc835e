//! The level editor. It names no game: each gives it a `Toolkit`, and its skin a `Sketching`.
//!
//! Like `play`, it answers requests and never calls a menu.

mod checking;
mod display;
mod gestures;
mod history;
mod keeping;
mod keys;
mod orders;
mod shapes;
mod strokes;
#[cfg(test)]
mod tests;
mod trials;
mod workbench;

use std::sync::Arc;

use bevy::prelude::*;

pub(crate) use self::{
    keeping::{OpenEditor, SaveLevel},
    orders::{EDITOR_BUTTONS, EditorCommand},
    shapes::MIN_MAP_SIDE,
    workbench::LevelEditor,
};
use super::{
    input::InputEvent,
    mode::{EditorState, EnterState, Mode, Resume},
};

pub(super) fn plugin(app: &mut App) {
    let paint = |_: On<Resume>, mut commands: Commands| commands.enter(EditorState::Painting);
    app.add_plugins((
        checking::plugin,
        display::plugin,
        gestures::plugin,
        keeping::plugin,
    ))
    .add_plugins((keys::plugin, orders::plugin, trials::plugin))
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
