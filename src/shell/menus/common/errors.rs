//! The screens that say why a file or a code could not be opened.

use bevy::prelude::*;

use crate::{
    shell::{
        editor::OpenEditor,
        menus::framework::{context::MenuContext, screen::Screen, stack::MenuStack},
        mode::GoToMainMenu,
        play::{LevelFileInvalid, OpenFailed},
    },
    view::ui::{NoteStyle, PageLayout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_open_error)
        .add_observer(show_level_error);
}

fn show_open_error(failure: On<OpenFailed>, mut menus: ResMut<MenuStack>) {
    let title = failure.title;
    let cause = failure.cause.clone();
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, title);
        screen.note(NoteStyle::Error, &cause);
        screen.with_back_button()
    });
}

/// Shows the error in a level file that the shell is watching for changes.
fn show_level_error(invalid: On<LevelFileInvalid>, mut menus: ResMut<MenuStack>) {
    let path = invalid.0.clone();
    let error = invalid.1.clone();
    // Each save of the file can report a new error, which replaces the previous one.
    menus.close_all();
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "This level has an error");
        screen
            .note(NoteStyle::Error, &error)
            .text("Fix the file and save it. The level will start by itself.")
            .on_back(GoToMainMenu);
        screen.button("Main menu").sends(GoToMainMenu);
        screen.button("Edit").sends(OpenEditor::File(path.clone()));
        screen
    });
}
