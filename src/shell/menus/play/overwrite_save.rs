//! Asks before a new game replaces a saved game of the same level.

use bevy::prelude::*;

use crate::{
    shell::{
        hud::describe_save,
        menus::framework::{context::MenuContext, screen::Screen, stack::MenuStack},
        play::{ContinueGame, ReplaceSave, SaveFound},
    },
    view::ui::PageLayout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_before_replacing_save);
}

fn ask_before_replacing_save(found: On<SaveFound>, mut menus: ResMut<MenuStack>) {
    let save = found.0.clone();
    let new_game = found.1.clone();
    // A party has no single score to describe it by.
    let contents = match save.party.0.len() {
        0 => describe_save(&save),
        players if save.cup.is_some() => format!("{players} players in an unfinished cup"),
        players => format!("{players} players"),
    };
    menus.push(move |context: &MenuContext, _| {
        let title = if context.store.has_write_failed(&save.path) {
            "You have an unfinished game"
        } else {
            "You have a saved game"
        };
        let mut screen = Screen::new(PageLayout::Wide, title);
        screen.text(format!("It has {contents}. A new game will replace it."));
        screen.row("Continue").sends(ContinueGame(save.clone()));
        screen
            .row("New game")
            .sends(ReplaceSave(save.clone(), new_game.clone()));
        screen.with_back_button()
    });
}
