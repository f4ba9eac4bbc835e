//! Showing what is wrong with a file.

use bevy::prelude::*;

use super::title;
use crate::{
    shell::menu::{self, Screen},
    view::ui::{Layout, Tone},
};

pub(in crate::shell) fn open(world: &mut World, heading: &'static str, cause: String) {
    menu::open(world, move |_, _| {
        let mut screen = Screen::new(Layout::Wide, heading);
        screen.note(Tone::Error, &cause);
        screen.with_back_row()
    });
}

/// For a level file that is being watched.
pub(in crate::shell) fn open_for_level(world: &mut World, mistake: String) {
    menu::open(world, move |_, _| {
        let mut screen = Screen::new(Layout::Wide, "This level has a mistake");
        screen.note(Tone::Error, &mistake).note(Tone::Plain, "Mend the file and save it, and it will start by itself.");
        screen.row("Back to the title").on_select(title::open).on_back(title::open);
        screen
    });
}
