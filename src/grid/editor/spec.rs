//! What a game gives the editor: its palette, its properties, and the way to and from its files.

use std::{ops::RangeInclusive, pin::Pin};

use super::draft::Draft;
use crate::grid::{
    level::{
        medals::Medal,
        source::{Problem, SourceText},
    },
    sim::{game::Game, solver_results::SolverResult},
};

pub(crate) struct EditorSpec {
    /// What one of its maps is called.
    pub map_noun: &'static str,
    /// The first is its wall.
    pub palette: &'static [PaletteTile],
    /// What erasing leaves.
    pub blank: char,
    /// Whether the edge of a map must be all wall.
    pub has_border: bool,
    /// Whether a level may have several maps.
    pub has_many_maps: bool,
    /// In the order that a file has them.
    pub properties: &'static [Property],
    /// Those that each map has for itself.
    pub map_properties: &'static [Property],
    pub templates: &'static [LevelTemplate],
    /// Reads a level in any of its formats, even one that cannot be played yet.
    pub open: fn(&SourceText) -> Result<Draft, Problem>,
    /// The lines of a file that hold the maps.
    pub write_maps: fn(&Draft) -> Vec<String>,
    /// Looks for the shortest win of a puzzle.
    pub solve: Option<fn(Game) -> SolverFuture>,
}

/// Each poll does a few microseconds of work.
pub(crate) type SolverFuture = Pin<Box<dyn Future<Output = SolverResult> + Send>>;

impl EditorSpec {
    pub(crate) fn wall(&self) -> char {
        self.palette[0].symbol
    }

    pub(crate) fn palette_tile(&self, symbol: char) -> Option<&'static PaletteTile> {
        self.palette.iter().find(|paint| paint.symbol == symbol)
    }

    /// Whether a map has only one of these.
    pub(crate) fn is_unique(&self, symbol: char) -> bool {
        self.palette_tile(symbol)
            .is_some_and(|paint| !paint.replaces.is_empty())
    }

    /// What a symbol is in a mirror that swaps left and right.
    pub(crate) fn mirrored(&self, symbol: char) -> char {
        self.palette_tile(symbol)
            .map_or(symbol, |paint| paint.mirrored)
    }
}

/// One tile of a palette.
pub(crate) struct PaletteTile {
    pub symbol: char,
    /// A word or two, for its button.
    pub name: &'static str,
    /// A sentence on what it does.
    pub about: &'static str,
    mirrored: char,
    /// For a tile that a map has only one of: the symbols that painting it removes.
    pub replaces: &'static str,
}

impl PaletteTile {
    pub(crate) const fn new(symbol: char, name: &'static str, about: &'static str) -> Self {
        Self {
            symbol,
            name,
            about,
            mirrored: symbol,
            replaces: "",
        }
    }

    pub(crate) const fn mirrored_as(self, mirrored: char) -> Self {
        Self { mirrored, ..self }
    }

    pub(crate) const fn replacing(self, replaces: &'static str) -> Self {
        Self { replaces, ..self }
    }
}

/// A way to begin a level.
pub(crate) struct LevelTemplate {
    pub name: &'static str,
    /// Makes it from a seed.
    pub create: fn(u64) -> Draft,
}

/// One value of a level file, and how the editor offers it.
pub(crate) struct Property {
    /// Its field, or `group.field`.
    pub path: &'static str,
    pub label: &'static str,
    pub about: &'static str,
    /// As RON. A field or a group that has only usual values is left out of the file.
    pub default_ron: &'static str,
    pub input: PropertyInput,
}

pub(crate) enum PropertyInput {
    /// Of at most so many characters.
    Text(usize),
    /// With the step of its dial.
    Number(RangeInclusive<u32>, u32),
    /// Each choice's name and its RON.
    Choice(&'static [(&'static str, &'static str)]),
    /// The moves of a win.
    Solution,
}

impl Property {
    pub(crate) const MAX_NAME_LENGTH: usize = 40;
    pub(crate) const NAME: Self = Self::text(
        "name",
        "Name",
        Self::MAX_NAME_LENGTH,
        "What lists and codes call it.",
    );
    pub(crate) const CAPTION: Self = Self::text(
        "about",
        "Caption",
        120,
        "A sentence for whoever is about to play it.",
    );
    pub(crate) const WRAPS: Self = Self {
        path: "wraps",
        label: "Edges join",
        about: "Whatever leaves by an open edge comes back on the far side.",
        default_ron: "false",
        input: PropertyInput::Choice(&[("No", "false"), ("Yes", "true")]),
    };
    pub(crate) const SOLUTION: Self = Self {
        path: "solution",
        label: "Solution",
        about: "The shortest win of a test or of the solver. Select it to forget it.",
        default_ron: "\"\"",
        input: PropertyInput::Solution,
    };

    pub(crate) const fn text(
        path: &'static str,
        label: &'static str,
        most: usize,
        about: &'static str,
    ) -> Self {
        Self {
            path,
            label,
            about,
            default_ron: "\"\"",
            input: PropertyInput::Text(most),
        }
    }

    pub(crate) const fn medal(medal: Medal, step: u32, about: &'static str) -> Self {
        let label = ["Bronze medal", "Silver medal", "Gold medal"][medal as usize];
        Self {
            path: medal.field_path(),
            label,
            about,
            default_ron: "0",
            input: PropertyInput::Number(0..=u32::MAX, step),
        }
    }
}
