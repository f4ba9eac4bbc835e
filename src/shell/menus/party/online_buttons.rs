//! The buttons under the results of an online game.

use crate::shell::{
    menus::framework::{context::MenuContext, screen::Screen},
    mode::GoToMainMenu,
    play::{GameSetup, StartGame, WatchFinishedGame},
};

/// Adds a button for each game that could follow, if this machine is the host, and the way back.
pub(crate) fn add_online_buttons(
    screen: &mut Screen,
    context: &MenuContext,
    finished: &GameSetup,
    next_games: impl IntoIterator<Item = (&'static str, GameSetup)>,
) {
    let is_host = finished.online.as_ref().is_some_and(|seats| seats.is_host);
    if is_host && context.is_in_room() {
        for (label, setup) in next_games {
            screen.button(label).sends(StartGame(setup));
        }
    } else if context.is_in_room() {
        screen.text("The host will start the next game.");
    }
    // A room's lobby opens over the main menu.
    let label = if context.is_in_room() {
        "Lobby"
    } else {
        "Main menu"
    };
    screen.on_back(GoToMainMenu);
    screen.button(label).sends(GoToMainMenu);
    screen.button("Watch replay").sends(WatchFinishedGame::Own);
}
