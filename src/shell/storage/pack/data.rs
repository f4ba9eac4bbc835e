//! [`Pack`], and how far the player has got in one.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{
    grid::level::{game_kind::GameKind, loaded::Level, text::printable},
    shell::storage::{clear_proof::ClearProof, library::LevelEntry, scores::Scores},
};

/// The most levels that a pack can have when it travels, or is made in My levels.
pub(crate) const MAX_PACK_LEVELS: usize = 100;
/// The most characters in a pack's title, its author, its description or its ending.
pub(crate) const MAX_DETAIL_LENGTH: usize = 200;

/// An ordered set of levels.
pub(crate) struct Pack {
    pub details: PackDetails,
    pub levels: Vec<PackLevel>,
    pub source: PackSource,
}

/// Everything about a pack but its levels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Details")]
pub(crate) struct PackDetails {
    /// Every version of a pack has the same id. Without one, the title and the author identify it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub id: String,
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub about: String,
    /// The words that the player sees after the last level.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub ending: String,
}

/// Where a pack came from.
#[derive(Clone)]
pub(crate) enum PackSource {
    /// The pack is this game's built-in levels, which unlock one after another.
    Game(&'static GameKind),
    /// The pack is a file that comes with the program.
    BuiltIn,
    Folder(PathBuf),
    /// The pack came as a file or a code.
    Received,
}

/// One level of a pack, which may be broken.
#[derive(Clone)]
pub(crate) struct PackLevel {
    /// The level's title, or its file's name if it is broken.
    pub name: String,
    pub level: Result<Level, BrokenLevel>,
    /// The level's file, if the pack is a folder.
    pub path: Option<PathBuf>,
    /// This is `None` unless the level came from someone else.
    pub proof: Option<ClearProof>,
}

/// A level that cannot be played.
#[derive(Clone)]
pub(crate) struct BrokenLevel {
    /// The error is ready to show to the player.
    pub error: String,
    /// The level's text, if it has no file, so that keeping the pack loses nothing.
    pub text: String,
}

impl From<LevelEntry> for PackLevel {
    fn from(entry: LevelEntry) -> Self {
        Self {
            name: entry.level.title.clone(),
            level: Ok(entry.level),
            path: entry.path,
            proof: None,
        }
    }
}

impl PackLevel {
    pub(crate) fn entry(&self) -> Option<LevelEntry> {
        Some(LevelEntry {
            level: self.level.clone().ok()?,
            path: self.path.clone(),
        })
    }
}

impl PackDetails {
    /// Returns the field that is too long, if any is.
    pub(super) fn overlong_field(&self) -> Option<&'static str> {
        let fields = [
            ("id", &self.id),
            ("title", &self.title),
            ("author", &self.author),
            ("about", &self.about),
            ("ending", &self.ending),
        ];
        let is_too_long = |text: &str| text.chars().nth(MAX_DETAIL_LENGTH).is_some();
        let (name, _) = fields.into_iter().find(|(_, text)| is_too_long(text))?;
        Some(name)
    }

    /// Whether both are versions of one pack.
    pub(super) fn is_same_pack(&self, other: &Self) -> bool {
        let has_same_names = self.title == other.title && self.author == other.author;
        self.id == other.id && (!self.id.is_empty() || has_same_names)
    }
}

impl Pack {
    /// Returns the title as text that is safe to show.
    pub(crate) fn title(&self) -> String {
        match self.details.title.trim() {
            "" => "Untitled pack".to_owned(),
            title => printable(title),
        }
    }

    /// Returns each level that can be played, with its index in the pack.
    pub(crate) fn playable(&self) -> impl Iterator<Item = (usize, &Level)> {
        let levels = self.levels.iter().enumerate();
        levels.filter_map(|(index, it)| Some((index, it.level.as_ref().ok()?)))
    }

    pub(crate) fn broken(&self) -> impl Iterator<Item = (&PackLevel, &BrokenLevel)> {
        let levels = self.levels.iter();
        levels.filter_map(|it| Some((it, it.level.as_ref().err()?)))
    }

    /// Returns the game whose built-in levels the pack is, if it is such a pack.
    pub(crate) fn game(&self) -> Option<&'static GameKind> {
        match self.source {
            PackSource::Game(kind) => Some(kind),
            _ => None,
        }
    }

    pub(crate) fn cleared_count(&self, scores: &Scores) -> usize {
        let cleared = self.playable().filter(|(_, it)| scores.has_cleared(it));
        cleared.count()
    }

    /// Returns the first level that is neither cleared nor skipped, if there is one.
    pub(crate) fn next_to_play(&self, scores: &Scores) -> Option<usize> {
        let (index, _) = self.playable().find(|(_, it)| !scores.has_passed(it))?;
        Some(index)
    }

    /// Whether the menus offer a level. Only a game's own pack has locks, because a friend's pack
    /// may have a level that nobody can clear.
    pub(crate) fn is_unlocked(&self, index: usize, scores: &Scores) -> bool {
        let has_passed = |index: usize| {
            let level = self.levels[index].level.as_ref();
            level.is_ok_and(|level| scores.has_passed(level))
        };
        self.game().is_none() || index == 0 || has_passed(index - 1) || has_passed(index)
    }
}
