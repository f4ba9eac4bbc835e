//! The question before a saved game is given up for a new one.

use bevy::prelude::*;

use super::{
    screen::{Known, Screen},
    stack::Menus,
};
use crate::{
    shell::play::{ContinueGame, ReplaceSave, SaveFound},
    view::{
        theme::points,
        ui::{Layout, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer_back);
}

fn offer_back(found: On<SaveFound>, mut menus: ResMut<Menus>) {
    let (save, setup) = (found.0.clone(), found.1.clone());
    menus.push(move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, "You have a game in progress here");
        let standing = match save.party.0.len() {
            0 => format!("stands at {}", points(save.score)),
            players => format!("has {players} players"),
        };
        screen.note(
            Tone::Plain,
            format!("It {standing}, and a new one would take its place."),
        );
        screen.row("Continue it").sends(ContinueGame(save.clone()));
        screen
            .row("Give it up and start again")
            .sends(ReplaceSave(save.clone(), setup.clone()));
        screen.with_back_row()
    });
}
