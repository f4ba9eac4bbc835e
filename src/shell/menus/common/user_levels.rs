//! Finds the player's own levels for the level lists, and adds the rows for files that have errors
//! or unreadable characters.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    grid::{
        level::{game_kind::GameKind, loaded::Level, text::has_unreadable_characters},
        sim::options::Options,
    },
    shell::{
        menus::framework::{
            context::MenuContext,
            screen::{CloseScreen, Screen},
        },
        play::PlayFile,
        storage::{
            Store,
            files::printable_file_name,
            library::{self, LevelEntry},
        },
    },
    view::ui::PageLayout,
};

/// Closes every screen, and opens My levels afresh.
#[derive(Event)]
pub(crate) struct ShowMyLevels;

/// The files in the player's levels folder that belong to certain games.
#[derive(Default)]
pub(crate) struct UserLevels {
    pub levels: Vec<LevelEntry>,
    /// The files that look like levels of those games, but cannot be parsed.
    pub broken_files: Vec<PathBuf>,
}

impl UserLevels {
    /// Finds the player's levels of `games`, apart from those in packs.
    pub(crate) fn scan(store: &Store, games: &[&'static GameKind]) -> Self {
        Self::read(store.loose_level_files(), games)
    }

    /// Finds the player's levels of `games`, including those in packs.
    pub(crate) fn scan_with_packs(store: &Store, games: &[&'static GameKind]) -> Self {
        Self::read(library::files_in(&store.levels_folder()), games)
    }

    fn read(files: Vec<PathBuf>, games: &[&'static GameKind]) -> Self {
        let mut found = Self::default();
        for path in files {
            if let Ok(entry) = LevelEntry::read(&path) {
                if games.iter().any(|kind| kind.id == entry.level.kind.id) {
                    found.levels.push(entry);
                }
            } else if games
                .iter()
                .any(|kind| library::looks_like_level_of(kind, &path))
            {
                found.broken_files.push(path);
            }
        }
        found
    }
}

/// Adds a row for each file that cannot be parsed. Selecting the row shows the error.
pub(crate) fn add_broken_file_rows(screen: &mut Screen, paths: &[PathBuf], options: Options) {
    for path in paths {
        screen
            .row(printable_file_name(path))
            .value("has an error")
            .sends(PlayFile(path.clone(), options));
    }
}

/// Adds a row that sends a level out of the game, as a code or a file. `add_action` makes a row do
/// so. If the level has unreadable characters, the row asks first.
pub(crate) fn add_export_row(
    screen: &mut Screen,
    label: &'static str,
    level: &Level,
    add_action: fn(&mut Screen, Level) -> &mut Screen,
) {
    screen.row(label);
    let level = level.clone();
    if !has_unreadable_characters(&level.data.text) {
        add_action(screen, level);
        return;
    }
    let verb = label.split(' ').next().unwrap_or(label);
    screen.opens(move |_: &MenuContext, _| {
        let mut question = unreadable_characters_screen(&format!("{verb} anyway"));
        add_action(&mut question, level.clone());
        question
    });
}

/// Builds the question before a level with unreadable characters is sent out. The caller adds the
/// action of the last row, which goes ahead.
pub(crate) fn unreadable_characters_screen(confirm_label: &str) -> Screen {
    let mut screen = Screen::confirmation(
        PageLayout::Wide,
        "Unreadable characters",
        "Some of this level's characters could not be read, because its file was not UTF-8. \
         The copy would not have them.",
    );
    screen.row(confirm_label).sends(CloseScreen);
    screen
}
