//! Shows the screen that the window opens on.

use bevy::prelude::*;

use crate::shell::{
    editor::OpenEditor,
    first_screen::FirstScreen,
    import, menus,
    mode::GoToMainMenu,
    play::{GameSetup, StartRace, WatchReplay},
};

pub(super) fn show_first_screen(mut commands: Commands, first_screen: &FirstScreen) {
    match first_screen {
        FirstScreen::MainMenu => commands.trigger(GoToMainMenu),
        &FirstScreen::Level {
            level_entry: ref listing,
            options,
            keeps_seed,
            ref party,
        } => {
            let setup = GameSetup {
                keeps_seed,
                party: party.clone(),
                ..GameSetup::new(listing.clone(), options)
            };
            commands.run_system_cached_with(import::start_level, setup);
        }
        FirstScreen::Folder(folder, options) => {
            // The list needs the main menu under it, for Back.
            commands.trigger(GoToMainMenu);
            commands.trigger(menus::ShowLevelFolder(folder.clone(), *options));
        }
        FirstScreen::Replay(recording) => commands.trigger(WatchReplay(recording.clone())),
        FirstScreen::Challenge(recording) => commands.trigger(StartRace(recording.clone())),
        FirstScreen::Editor(None) => commands.trigger(OpenEditor::Latest),
        FirstScreen::Editor(Some(editable)) => {
            commands.trigger(OpenEditor::Level(editable.clone()))
        }
    }
}
