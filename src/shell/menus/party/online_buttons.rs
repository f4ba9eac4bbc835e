//! The buttons under the results of an online game.

use std::sync::Arc;

use crate::{
    shell::{
        menus::framework::{
            context::MenuContext,
            screen::{OpenScreen, Screen},
        },
        mode::GoToMainMenu,
        play::{GameSetup, StartGame, WatchFinishedGame},
    },
    view::ui::PageLayout,
};

/// Adds a button for each game that could follow, if this machine is the host, and the way back.
pub(crate) fn add_online_buttons(
    screen: &mut Screen,
    context: &MenuContext,
    finished: &GameSetup,
    next_games: impl IntoIterator<Item = (&'static str, GameSetup)>,
) {
    let is_host = finished.online.as_ref().is_some_and(|seats| seats.is_host);
    let mut would_end_cup = false;
    if is_host && context.is_in_room() {
        for (label, setup) in next_games {
            would_end_cup |= setup.cup.is_some();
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
    screen.button(label);
    if would_end_cup {
        let question = OpenScreen(Arc::new(confirm_ending_cup_screen));
        screen.opens(confirm_ending_cup_screen).on_back(question);
    } else {
        screen.sends(GoToMainMenu).on_back(GoToMainMenu);
    }
    screen.button("Watch replay").sends(WatchFinishedGame::Own);
}

fn confirm_ending_cup_screen(_: &MenuContext, _: usize) -> Screen {
    let warning = "An online cup is not saved, so it will have no winner.";
    let mut screen = Screen::confirmation(PageLayout::Side, "End the cup?", warning);
    screen.row("End the cup").sends(GoToMainMenu);
    screen
}
