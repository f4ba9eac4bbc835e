//! Finding levels: built-in ones, daily ones, and those in files and folders.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use super::{
    daily_levels::{daily_level, daily_seed, parse_daily_id},
    files::{read_level, read_text},
};
use crate::{
    games::{GAMES, detect_game},
    grid::level::{game_kind::GameKind, loaded::Level, ron_text::RonText},
    shell::{clock, platform},
};

/// Keeps a folder picked by mistake, such as a home folder, from taking minutes to list.
const MAX_LISTED_FILES: usize = 1000;
/// The file that gives a folder of levels a title and an order.
pub(crate) const PACK_LIST_NAME: &str = "folder.pack";

/// A level, and the file that it came from.
#[derive(Clone)]
pub(crate) struct LevelEntry {
    pub level: Level,
    /// `None` for a built-in level, and for one that came from a code or an upload.
    pub path: Option<PathBuf>,
}

impl From<Level> for LevelEntry {
    fn from(level: Level) -> Self {
        Self { level, path: None }
    }
}

impl LevelEntry {
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        Ok(Self {
            level: read_level(path)?,
            path: Some(path.to_owned()),
        })
    }

    /// Finds the next level of the same game, among the built-in levels or in the file's folder.
    pub(crate) fn next_level(&self) -> Option<Self> {
        let Some(path) = &self.path else {
            return built_in_levels(self.level.kind)
                .into_iter()
                .skip_while(|entry| entry.level.name() != self.level.name())
                .nth(1);
        };
        // A bare file name has no parent folder until it is made absolute.
        let path = std::path::absolute(path).ok()?;
        let later_files = files_in(path.parent()?)
            .into_iter()
            .skip_while(|file| *file != path)
            .skip(1);
        later_files
            .filter_map(|file| Self::read(&file).ok())
            .find(|entry| entry.level.kind.id == self.level.kind.id)
    }
}

impl Level {
    /// Returns the built-in level with this name, as `duckman levels` lists it. For a daily level,
    /// that is today's, in UTC.
    pub fn built_in(name: &str) -> Option<Self> {
        // This lives in the shell because the rules may not read the clock.
        let game_with_that_daily = GAMES.iter().find(|kind| {
            kind.daily
                .is_some_and(|daily| daily.name.eq_ignore_ascii_case(name))
        });
        match game_with_that_daily {
            Some(kind) => daily_level(kind, clock::today()),
            None => Self::embedded(name),
        }
    }
}

/// Picks the seed of a new game: the requested one, or else a daily level's own, or a random one.
pub(crate) fn seed_for(level: &Level, requested: Option<u64>) -> u64 {
    // A random seed has only 32 bits, so that it is short enough to read and type in again.
    requested
        .or(daily_seed(level))
        .unwrap_or_else(|| rand::random::<u32>().into())
}

/// Returns the built-in level with this id, which may be the daily level of any date.
pub(crate) fn built_in_with_id(id: &str) -> Option<Level> {
    match parse_daily_id(id) {
        Some((kind, date)) => daily_level(kind, date).filter(|level| level.id == id),
        None => Level::embedded_with_id(id),
    }
}

/// Whether a level comes with the game. Daily levels do.
pub(crate) fn is_built_in(level: &Level) -> bool {
    level.built_in_index().is_some() || daily_seed(level).is_some()
}

/// Returns a game's built-in levels, in menu order.
pub(crate) fn built_in_levels(kind: &GameKind) -> Vec<LevelEntry> {
    kind.level_names()
        .filter_map(Level::built_in)
        .map(LevelEntry::from)
        .collect()
}

/// Guesses whether a file that fails to load was meant as a level of this game, so that menus
/// report broken levels but ignore notes and licences.
pub(crate) fn looks_like_level_of(kind: &GameKind, path: &Path) -> bool {
    let Ok(source) = read_text(path) else {
        return false;
    };
    let has_walls = ["%%%", "###", "==="]
        .iter()
        .any(|wall| source.text.contains(wall));
    let looks_like_a_level = match path.extension().and_then(OsStr::to_str) {
        Some("lay") => true,
        // Markdown has headings that look like walls, and a pack is RON but no level.
        Some("md" | "pack") => false,
        _ => has_walls || RonText::detect(&source).is_some(),
    };
    // A file whose header is broken could belong to any game.
    looks_like_a_level
        && detect_game(&source)
            .ok()
            .is_none_or(|game| game.id == kind.id)
}

/// Lists the files in a folder and in its direct sub-folders, with `2` before `10`.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    sorted_children(folder)
        .into_iter()
        .flat_map(|path| {
            if platform::is_folder(&path) {
                sorted_children(&path)
            } else {
                vec![path]
            }
        })
        .filter(|path| platform::is_file(path) && !path.ends_with(PACK_LIST_NAME))
        .take(MAX_LISTED_FILES)
        .collect()
}

/// Lists the files and folders that are directly in a folder, apart from hidden ones.
pub(super) fn sorted_children(folder: &Path) -> Vec<PathBuf> {
    let name = |path: &Path| {
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    };
    let mut paths = platform::list_folder(folder);
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort_by(|left, right| alphanumeric_sort::compare_str(name(left), name(right)));
    paths
}
