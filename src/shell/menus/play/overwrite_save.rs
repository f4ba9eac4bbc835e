//! The question before a saved game is given up for a new one.

use bevy::prelude::*;

use crate::{
    shell::{
        menus::framework::{
            screen::{MenuContext, Screen},
            stack::MenuStack,
        },
        play::{ContinueGame, ReplaceSave, SaveFound},
    },
    view::{
        theme::format_points,
        ui::{NoteStyle, PageLayout},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(offer_back);
}

fn offer_back(found: On<SaveFound>, mut menus: ResMut<MenuStack>) {
    let (save, setup) = (found.0.clone(), found.1.clone());
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "You have a game in progress here");
        let standing = match save.party.0.len() {
            0 => format!("stands at {}", format_points(save.score)),
            players => format!("has {players} players"),
        };
        screen.note(
            NoteStyle::Plain,
            format!("It {standing}, and a new one would take its place."),
        );
        screen.row("Continue it").sends(ContinueGame(save.clone()));
        screen
            .row("Give it up and start again")
            .sends(ReplaceSave(save.clone(), setup.clone()));
        screen.with_back_row()
    });
}
