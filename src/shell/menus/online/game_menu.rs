//! The menu that opens over an online game, which goes on behind it.

use bevy::prelude::*;

use super::{
    invite::open_invite_screen,
    members::{confirm_leaving_screen, members_screen},
};
use crate::{
    shell::{
        menus::{
            common::how_to_play::open_how_to_play,
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
            settings::general::settings_screen,
        },
        mode::{GoToMainMenu, PlayState, Resume},
        play::PlaySession,
    },
    view::ui::PageLayout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Paused), open_game_menu);
}

fn open_game_menu(mut menus: ResMut<MenuStack>, session: Single<&PlaySession>) {
    let Some(seats) = &session.setup.online else {
        return;
    };
    let is_host = seats.is_host;
    let kind = session.setup.level_entry.level.kind;
    let has_seat = session.setup.party.people().next().is_some();
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Overlay, "The game goes on");
        if has_seat {
            screen.text("A bot plays for you while this menu is open.");
        }
        screen.row("Back to the game").sends(Resume);
        screen.row("Players").opens(members_screen);
        if is_host {
            screen.row("Invite friends").runs(open_invite_screen);
        }
        screen.row("How to play").runs_with(open_how_to_play, kind);
        screen.row("Settings").opens(settings_screen);
        if is_host {
            screen.row("End the game").opens(confirm_ending_screen);
        }
        screen.row("Leave the room").opens(confirm_leaving_screen);
        screen
    });
}

fn confirm_ending_screen(_: &MenuContext, _: usize) -> Screen {
    let warning = "Everyone will go back to the lobby.";
    let mut screen = Screen::confirmation(PageLayout::Overlay, "End the game?", warning);
    screen.row("End the game").sends(GoToMainMenu);
    screen
}
