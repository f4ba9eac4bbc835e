//! The pause screen, and the question before a saved game is given up.

use bevy::prelude::*;

use super::{help, settings, title};
use crate::{
    grid::jobs::Physics,
    shell::{
        menu::{self, Screen},
        platform,
        play::{self, Play, Setup},
        storage::{Store, saves::Save},
    },
    view::{
        theme::points,
        ui::{Layout, Tone},
    },
};

pub(in crate::shell) fn open(world: &mut World) {
    let play = world.resource::<Play>();
    let setup = play.setup.clone();
    let [leave, quit] = if play.is_practice() {
        ["Leave to the title", "Quit"]
    } else {
        ["Save and leave to the title", "Save and quit"]
    };
    menu::open(world, move |_, _| {
        let (setup, kind) = (setup.clone(), setup.listing.level.kind);
        let mut screen = Screen::new(Layout::Overlay, "Paused");
        screen.on_back(play::unpause);
        screen.row("Resume").on_select(play::unpause);
        let (level, again) = (&setup.listing.level, setup.clone());
        screen.row("Start again").on_select(move |world| {
            if kind.has_replays() { play::start_over(world, again) } else { play::start(world, again) }
        });
        if let Some(other) = level.physics(&setup.options).map(Physics::other) {
            let again = Setup { options: setup.options.with_physics(other), ..setup.clone() };
            screen.row(format!("Start again, {}", other.name())).on_select(|world| play::start_over(world, again));
        }
        if !level.blueprint.solution.is_empty() {
            screen.row("Watch the solution").on_select(play::watch_solution);
        }
        screen.row("How to play").on_select(move |world| help::open(world, kind));
        screen.row("Settings").on_select(settings::open);
        screen.row(leave).on_select(title::open);
        if platform::IS_DESKTOP {
            screen.row(quit).on_select(title::quit);
        }
        screen
    });
}

pub(in crate::shell) fn offer_saved(world: &mut World, save: Save, setup: Setup) {
    menu::open(world, move |_, _| {
        let (resumed, given_up, setup) = (save.clone(), save.clone(), setup.clone());
        let mut screen = Screen::new(Layout::Wide, "You have a game in progress here");
        screen.note(Tone::Plain, format!("It stands at {}, and a new one would take its place.", points(save.score)));
        screen.row("Continue it").on_select(move |world| play::resume(world, &resumed));
        screen.row("Give it up and start again").on_select(move |world| {
            // One with a replay becomes that replay when the new game is saved.
            if !setup.listing.level.kind.has_replays() {
                world.resource::<Store>().forget_save(&given_up.level_id, given_up.id);
            }
            play::start_afresh(world, setup);
        });
        screen.with_back_row()
    });
}
