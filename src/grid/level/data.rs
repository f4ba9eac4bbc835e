//! `LevelData`, which a game's parser makes from a level file.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{
    marks::MarkTargets,
    medals::MedalTargets,
    source::{LineColumn, Problem},
    variant::VariantId,
};
use crate::grid::sim::{teams::Sides, tick::Key};

/// The most enemies that one map may have.
pub(crate) const MAX_ENEMIES: usize = 256;

/// A parsed level: what menus show about it, and the function that sets a game of it up.
pub(crate) struct LevelData {
    /// The name that the file gives the level. It is empty if the file gives none.
    pub title: String,
    /// Who made the level. It is empty if the file does not say.
    pub author: String,
    /// The author's description of the level.
    pub about: String,
    /// The size of the map, in tiles.
    pub size: IVec2,
    /// The number of tiles in all the level's maps together.
    pub cell_count: usize,
    /// What the level contains, in words, such as "3 stars, 1 monster".
    pub contents_summary: String,
    /// What each map contains, in words, if the level has several maps.
    pub map_summaries: Vec<String>,
    /// Problems that do not stop the level from being played.
    pub warnings: Vec<Problem>,
    /// Warnings that only the editor and `duckman check` show, since players do not need them.
    pub author_warnings: Vec<Problem>,
    pub medals: Option<MedalTargets>,
    /// What the marks ask for, in a level that has marks in place of medals.
    pub marks: Option<MarkTargets>,
    /// Whether the difficulty option affects the level.
    pub has_difficulty: bool,
    /// The numbers of players that the level supports.
    pub seats: RangeInclusive<usize>,
    pub sides: Sides,
    /// Whether the level has more than one round.
    pub is_campaign: bool,
    /// The names of the first rounds. A name may be empty.
    pub round_names: Vec<String>,
    /// The level's own value of its game's rule variant, if the game has one.
    pub variant: Option<VariantId>,
    /// How many ticks a game lasts, if its length is fixed.
    pub duration_ticks: Option<usize>,
    /// The keys that the file says will win. The list is empty if the file has no solution.
    pub solution: Vec<Key>,
    /// Where the file has the solution, for the warning if it does not win.
    pub solution_location: LineColumn,
    /// Text that parses back to this level, with every rule value written out.
    pub text: String,
    /// The text that the level's id is a hash of, if that is not `text`.
    pub id_text: Option<String>,
    /// Adds the game's systems and the level's entities to an app that already has `Options`.
    pub build: Box<dyn Fn(&mut App) + Send + Sync>,
}

impl LevelData {
    /// Creates the data of a one-player level with no name, warnings, medals or solution.
    pub(crate) fn new(
        size: IVec2,
        text: String,
        build: impl Fn(&mut App) + Send + Sync + 'static,
    ) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            about: String::new(),
            size,
            cell_count: size.element_product() as usize,
            contents_summary: String::new(),
            map_summaries: Vec::new(),
            warnings: Vec::new(),
            author_warnings: Vec::new(),
            medals: None,
            marks: None,
            has_difficulty: false,
            seats: 1..=1,
            sides: Sides::NoTeams,
            is_campaign: false,
            round_names: Vec::new(),
            variant: None,
            duration_ticks: None,
            solution: Vec::new(),
            solution_location: LineColumn::START,
            text,
            id_text: None,
            build: Box::new(build),
        }
    }
}
