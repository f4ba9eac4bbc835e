//! Showing what is wrong with a file.

use bevy::prelude::*;

use crate::{
    shell::{
        editor::OpenEditor,
        menus::framework::{
            screen::{MenuContext, Screen},
            stack::MenuStack,
        },
        mode::GoToTitle,
        play::{LevelFileInvalid, OpenFailed},
    },
    view::ui::{NoteStyle, PageLayout},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(show_trouble).add_observer(show_mistake);
}

fn show_trouble(trouble: On<OpenFailed>, mut menus: ResMut<MenuStack>) {
    let (heading, cause) = (trouble.title, trouble.cause.clone());
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, heading);
        screen.note(NoteStyle::Error, &cause);
        screen.with_back_row()
    });
}

fn show_mistake(mistake: On<LevelFileInvalid>, mut menus: ResMut<MenuStack>) {
    let (path, mistake) = (mistake.0.clone(), mistake.1.clone());
    menus.close_all();
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "This level has a mistake");
        screen.note(NoteStyle::Error, &mistake).note(
            NoteStyle::Plain,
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
