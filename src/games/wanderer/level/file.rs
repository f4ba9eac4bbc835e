//! `CaveFile`, the RON format of a cave, which the two classic text formats are converted to.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::{
    level::{
        map_rows::MapRows,
        medals::MedalTargets,
        source::{LineColumn, Problem},
    },
    sim::physics::Physics,
};

/// The value of the `game` field in a cave's file.
pub(crate) const GAME_ID: &str = "wanderer";

/// The fields of a cave's RON file.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Cave")]
pub(crate) struct CaveFile {
    game: String,
    version: u32,
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    pub about: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub medals: Option<MedalTargets>,
    /// The move limit, or 0 for no limit.
    pub limit: u32,
    pub physics: Physics,
    pub map: Vec<String>,
    /// The keys that win the cave, or an empty string.
    pub solution: String,
}

impl CaveFile {
    pub(super) fn new(name: &str, limit: u32, map: Vec<String>) -> Self {
        Self {
            game: GAME_ID.to_owned(),
            version: 1,
            name: name.to_owned(),
            limit,
            map,
            ..default()
        }
    }
}

/// A cave that was converted from one of the classic formats.
pub(crate) struct ClassicCave {
    pub file: CaveFile,
    /// Where each row of the map starts in the original text.
    pub row_starts: Vec<LineColumn>,
    pub warnings: Vec<Problem>,
}

impl ClassicCave {
    pub(crate) fn rows(&self) -> MapRows<'_> {
        let texts = self.file.map.iter().map(String::as_str);
        self.row_starts.iter().copied().zip(texts).collect()
    }
}

/// Returns each line of a classic file, without trailing spaces, and where the line starts.
pub(super) fn located_lines(text: &str) -> impl Iterator<Item = (LineColumn, &str)> {
    (1..)
        .map(LineColumn::line)
        .zip(text.lines().map(str::trim_end))
}

pub(super) fn parse_move_limit(location: LineColumn, word: &str) -> Result<u32, Problem> {
    word.parse().map_err(|_| {
        location.problem(format!(
            "the move limit must be a whole number up to {}",
            u32::MAX
        ))
    })
}
