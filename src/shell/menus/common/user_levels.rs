//! Finds the player's own levels for the level lists, and lists the files that have errors.

use std::path::{Path, PathBuf};

use crate::{
    grid::{level::game_kind::GameKind, sim::options::Options},
    shell::{
        menus::framework::screen::Screen,
        play::PlayFile,
        storage::{
            Store,
            files::printable_path,
            library::{self, LevelEntry},
        },
    },
};

/// The files in the player's levels folder that belong to certain games.
#[derive(Default)]
pub(crate) struct UserLevels {
    pub levels: Vec<LevelEntry>,
    /// The files that look like levels of those games, but cannot be parsed.
    pub broken_files: Vec<PathBuf>,
}

impl UserLevels {
    /// Reads every file in the levels folder, and keeps those that belong to one of `games`.
    pub(crate) fn scan(store: &Store, games: &[&'static GameKind]) -> Self {
        let mut found = Self::default();
        for path in library::files_in(&store.levels_folder()) {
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
            .row(file_label(path))
            .value("has an error")
            .sends(PlayFile(path.clone(), options));
    }
}

/// Returns a file's name without its folder, as it is shown in a list.
pub(crate) fn file_label(path: &Path) -> String {
    printable_path(path.file_name().map_or(path, Path::new))
}
