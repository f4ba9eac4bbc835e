//! The Back button of a phone or a browser. Repeated presses always lead out of a game.

use bevy::prelude::*;

use crate::shell::{
    editor::{EditorCommand, EditorPage},
    input::InputAction,
    menus::ActiveMenu,
    mode::{EditorState, GoToMainMenu, Pause, PlayState, ReplayState},
    play::ReplayAction,
};

/// Pauses a running game or replay, and otherwise goes back one screen.
pub(super) fn go_back(
    mut commands: Commands,
    mut menu: ActiveMenu,
    play_state: Option<Res<State<PlayState>>>,
    replay_state: Option<Res<State<ReplayState>>>,
    editor_state: Option<Res<State<EditorState>>>,
) {
    let is_paused = play_state.is_some_and(|state| *state == PlayState::Paused);
    if is_paused && menu.is_only_screen() {
        // The Back action would resume the game, which the next press would only pause again.
        commands.trigger(GoToMainMenu);
    } else if menu.is_open() {
        menu.perform(InputAction::BACK);
    } else if editor_state.is_some() {
        commands.trigger(EditorCommand::Open(EditorPage::Menu));
    } else if replay_state.is_some_and(|state| *state == ReplayState::Paused) {
        commands.trigger(ReplayAction(InputAction::BACK));
    } else {
        commands.trigger(Pause);
    }
}
