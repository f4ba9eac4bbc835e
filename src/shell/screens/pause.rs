//! The pause screen.

use bevy::prelude::*;

use super::{help, settings, title};
use crate::{
    shell::{
        menu::{self, Screen},
        play::{self, Play},
    },
    view::ui::Layout,
};

pub(in crate::shell) fn open(world: &mut World) {
    let play = world.resource::<Play>();
    let (setup, leaving) = (play.setup.clone(), if play.is_practice() { "Leave" } else { "Save and leave" });
    menu::open(world, move |_, _| {
        let (setup, kind) = (setup.clone(), setup.listing.level.kind);
        let mut screen = Screen::new(Layout::Overlay, "Paused");
        screen.on_back(play::unpause);
        screen.row("Resume").on_select(play::unpause);
        screen.row("Start again").on_select(|world| play::start_over(world, setup));
        screen.row("How to play").on_select(move |world| help::open(world, kind));
        screen.row("Settings").on_select(settings::open);
        screen.row(format!("{leaving} to the title")).on_select(title::open);
        screen.row(format!("{leaving} Duck-Man")).on_select(title::quit);
        screen
    });
}
