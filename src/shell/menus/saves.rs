//! The list of saved games, and the question before one is given up.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    screen::{BuildScreen, Known, Screen},
    stack::Menus,
};
use crate::{
    grid::source::printable,
    shell::{
        play::{ContinueGame, ReplaceSave, SaveFound},
        storage::saves::Save,
    },
    view::{
        theme::{grouped, points},
        ui::{Layout, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer_back);
}

pub(super) fn list(saves: Vec<Arc<Save>>) -> impl BuildScreen {
    move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, "Saved games");
        for save in &saves {
            let details = format!("{}  ·  {}", grouped(save.score), save.saved.local_time().format("%F %R"));
            screen.row(printable(&save.title)).value(details).sends(ContinueGame(save.clone()));
        }
        screen.with_back_row()
    }
}

fn offer_back(found: On<SaveFound>, mut menus: ResMut<Menus>) {
    let (save, setup) = (found.0.clone(), found.1.clone());
    menus.push(move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, "You have a game in progress here");
        screen.note(Tone::Plain, format!("It stands at {}, and a new one would take its place.", points(save.score)));
        screen.row("Continue it").sends(ContinueGame(save.clone()));
        screen.row("Give it up and start again").sends(ReplaceSave(save.clone(), setup.clone()));
        screen.with_back_row()
    });
}
