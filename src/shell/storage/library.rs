//! Finding levels: built in, made for today, or in files and folders.

use std::path::{Path, PathBuf};

use chrono::{NaiveDate, Utc};

use super::files::{printable_path, read_level, read_text};
use crate::{
    games::{GAMES, detect_game},
    grid::level::{game_kind::GameKind, loaded::Level, ron_text::RonText},
    shell::platform,
};

/// Keeps a folder picked by mistake, such as a home folder, from taking minutes to list.
const MOST_FILES: usize = 1000;

/// A level, and the file that it came from.
#[derive(Clone)]
pub(crate) struct LevelEntry {
    pub level: Level,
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

    /// The level of the same game that follows it: among the built-in ones, or in its file's folder.
    pub(crate) fn next_level(&self) -> Option<Self> {
        let Some(path) = &self.path else {
            return built_in_levels(self.level.kind)
                .into_iter()
                .skip_while(|listing| listing.level.id != self.level.id)
                .nth(1);
        };
        let path = std::path::absolute(path).ok()?;
        let later = files_in(path.parent()?)
            .into_iter()
            .skip_while(|file| *file != path)
            .skip(1);
        later
            .filter_map(|file| Self::read(&file).ok())
            .find(|listing| listing.level.kind.id == self.level.kind.id)
    }
}

/// The levels in a folder, which may hold other files too.
#[derive(Clone)]
pub(crate) struct LevelFolder {
    pub name: String,
    /// There is at least one.
    pub levels: Vec<LevelEntry>,
}

impl LevelFolder {
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let listings: Vec<LevelEntry> = files_in(path)
            .iter()
            .filter_map(|file| LevelEntry::read(file).ok())
            .collect();
        if listings.is_empty() {
            return Err(format!(
                "{}: none of the files in this folder is a level",
                printable_path(path)
            ));
        }
        Ok(Self {
            name: printable_path(path.file_name().map_or(path, Path::new)),
            levels: listings,
        })
    }
}

impl Level {
    /// The built-in level of that name, as `duckman levels` lists it. A daily one is today's, in UTC.
    pub fn built_in(name: &str) -> Option<Self> {
        match GAMES.iter().find(|kind| {
            kind.daily
                .is_some_and(|daily| daily.name.eq_ignore_ascii_case(name))
        }) {
            Some(kind) => daily_level(kind, Utc::now().date_naive()),
            None => Self::embedded(name),
        }
    }
}

/// The seed for a new game: the one that was named, or a daily level's own, or a fresh one.
pub(crate) fn seed_for(level: &Level, named: Option<u64>) -> u64 {
    // A fresh one is short enough to read off the screen and type in again.
    named
        .or(daily_seed(level))
        .unwrap_or_else(|| rand::random::<u32>().into())
}

/// The seed that everyone plays a daily level with, which its date decides. Other levels have none.
fn daily_seed(level: &Level) -> Option<u64> {
    Some(date_in(level.kind, &level.id)?.to_epoch_days() as u64)
}

fn date_in(kind: &GameKind, id: &str) -> Option<NaiveDate> {
    id.strip_prefix(kind.daily?.name)?
        .strip_prefix('-')?
        .parse()
        .ok()
}

/// The built-in level whose scores are kept under that id, even if it is another day's.
pub(super) fn built_in_with_id(id: &str) -> Option<Level> {
    Level::embedded(id).or_else(|| {
        GAMES
            .iter()
            .find_map(|kind| daily_level(kind, date_in(kind, id)?))
    })
}

pub(crate) fn is_built_in(level: &Level) -> bool {
    level.kind.levels.iter().any(|(name, _)| *name == level.id) || daily_seed(level).is_some()
}

pub(crate) fn daily_level(kind: &'static GameKind, date: NaiveDate) -> Option<Level> {
    let name = kind.daily?.name;
    let level = Level::daily(kind, date.to_epoch_days() as u64)?;
    Some(
        Level {
            title: format!("{} {date}", level.title),
            ..level
        }
        .with_id(&format!("{name}-{date}")),
    )
}

pub(crate) fn built_in_levels(kind: &GameKind) -> Vec<LevelEntry> {
    kind.level_names()
        .filter_map(Level::built_in)
        .map(LevelEntry::from)
        .collect()
}

/// For a file that does not read: whether to tell this game's players so. A licence or a note is nobody's.
pub(crate) fn looks_like_level_of(kind: &GameKind, path: &Path) -> bool {
    read_text(path).is_ok_and(|source| {
        let has_walls = ["%%%", "###", "==="]
            .iter()
            .any(|wall| source.text.contains(wall));
        (has_walls || RonText::detect(&source).is_some())
            && detect_game(&source)
                .ok()
                .is_none_or(|meant| meant.id == kind.id)
    })
}

/// The files in `folder` and in the folders directly inside it, with numbers in numerical order.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let children = |folder: &Path| {
        let paths = platform::list_folder(folder).into_iter();
        let is_hidden = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        let mut paths: Vec<PathBuf> = paths.filter(|path| !is_hidden(path)).collect();
        let name = |path: &Path| {
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase()
        };
        paths.sort_by(|one, other| alphanumeric_sort::compare_str(name(one), name(other)));
        paths
    };
    let nested = children(folder).into_iter().flat_map(|path| {
        if path.is_dir() {
            children(&path)
        } else {
            vec![path]
        }
    });
    nested
        .filter(|path| platform::is_file(path))
        .take(MOST_FILES)
        .collect()
}
