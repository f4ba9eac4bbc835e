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
        theme::grouped,
        ui::{Layout, Tone},
    },
};

pub(in crate::shell) fn open(world: &mut World) {
    let play = world.resource::<Play>();
    let (setup, leaving) = (play.setup.clone(), if play.is_practice() { "Leave" } else { "Save and leave" });
    menu::open(world, move |_, _| {
        let (setup, kind) = (setup.clone(), setup.listing.level.kind);
        let mut screen = Screen::new(Layout::Overlay, "Paused");
        screen.on_back(play::unpause);
        screen.row("Resume").on_select(play::unpause);
        let (level, again) = (&setup.listing.level, setup.clone());
        screen.row(if kind.has_replays() { "Start again" } else { "Give up this run and start again" });
        screen.on_select(|world| play::start_over(world, again));
        if let Some(other) = level.physics(&setup.options).map(Physics::other) {
            let again = Setup { options: setup.options.with_physics(other), ..setup.clone() };
            screen.row(format!("Start again, {}", other.name())).on_select(|world| play::start_over(world, again));
        }
        if !level.blueprint.solution.is_empty() {
            screen.row("Watch the solution").on_select(play::watch_solution);
        }
        screen.row("How to play").on_select(move |world| help::open(world, kind));
        screen.row("Settings").on_select(settings::open);
        screen.row(format!("{leaving} to the title")).on_select(title::open);
        if platform::IS_DESKTOP {
            screen.row(format!("{leaving} Duck-Man")).on_select(title::quit);
        }
        screen
    });
}

pub(in crate::shell) fn offer_saved(world: &mut World, save: Save, setup: Setup) {
    title::open(world);
    menu::open(world, move |_, _| {
        let (resumed, given_up, setup) = (save.clone(), save.clone(), setup.clone());
        let mut screen = Screen::new(Layout::Wide, "You have a run in progress");
        screen.note(Tone::Plain, format!("It stands at {} points, and a new one would end it.", grouped(save.score)));
        screen.row("Continue it").on_select(move |world| play::resume(world, &resumed));
        screen.row("Give it up and start again").on_select(move |world| {
            world.resource::<Store>().forget_save(&given_up.level_id, given_up.id);
            play::start_afresh(world, setup);
        });
        screen.with_back_row()
    });
}
