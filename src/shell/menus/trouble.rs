//! Showing what is wrong with a file.

use bevy::prelude::*;

use super::{
    screen::{Known, Screen},
    stack::Menus,
};
use crate::{
    shell::{
        editor::OpenEditor,
        mode::GoToTitle,
        play::{LevelMistake, Trouble},
    },
    view::ui::{Layout, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_trouble).add_observer(show_mistake);
}

fn show_trouble(trouble: On<Trouble>, mut menus: ResMut<Menus>) {
    let (heading, cause) = (trouble.heading, trouble.cause.clone());
    menus.push(move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, heading);
        screen.note(Tone::Error, &cause);
        screen.with_back_row()
    });
}

fn show_mistake(mistake: On<LevelMistake>, mut menus: ResMut<Menus>) {
    let (path, mistake) = (mistake.0.clone(), mistake.1.clone());
    menus.close_all();
    menus.push(move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, "This level has a mistake");
        screen.note(Tone::Error, &mistake).note(
            Tone::Plain,
            "Mend the file and save it, and it will start by itself.",
        );
        screen
            .button("Home")
            .sends(GoToTitle)
            .on_back(GoToTitle)
            .button("Edit it")
            .sends(OpenEditor::File(path.clone()));
        screen
    });
}
