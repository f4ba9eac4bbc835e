//! The pause menu, shown over a game that is waiting to go on.

use bevy::prelude::*;

use super::{
    help,
    screen::{Known, Screen},
    settings,
    stack::Menus,
};
use crate::{
    grid::jobs::Physics,
    shell::{
        mode::{GoToTitle, Playing, Quit, Resume},
        platform,
        play::{Play, Setup, StartGame, StartOver, WatchSolution},
    },
    view::ui::Layout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Playing::Paused), open);
}

fn open(mut menus: ResMut<Menus>, play: Single<&Play>) {
    let setup = play.setup.clone();
    let [leave, quit] = if play.is_practice() {
        ["Leave to the title", "Quit"]
    } else {
        ["Save and leave to the title", "Save and quit"]
    };
    menus.push(move |_: &Known, _| {
        let level = &setup.listing.level;
        let mut screen = Screen::new(Layout::Overlay, "Paused");
        screen.row("Resume").sends(Resume);
        if level.kind.has_replays() {
            screen.row("Start again").sends(StartOver(setup.clone()));
        } else {
            screen.row("Start again").sends(StartGame(setup.clone()));
        }
        if let Some(other) = level.physics(&setup.options).map(Physics::other) {
            let again = Setup { options: setup.options.with_physics(other), ..setup.clone() };
            screen.row(format!("Start again, {}", other.name())).sends(StartOver(again));
        }
        if !level.blueprint.solution.is_empty() {
            screen.row("Watch the solution").sends(WatchSolution);
        }
        screen.row("How to play").opens(help::screen(level.kind));
        screen.row("Settings").opens(settings::screen);
        screen.row(leave).sends(GoToTitle);
        if platform::IS_DESKTOP {
            screen.row(quit).sends(Quit);
        }
        screen
    });
}
