//! `EditorSpec`, in which a game gives the editor its palette, its properties and its file format.

use std::pin::Pin;

use super::{
    draft::Draft,
    palette::{PaletteTile, Reorientation},
    properties::Property,
    settings::SettingsPage,
};
use crate::grid::{
    level::source::{Problem, SourceText},
    sim::{game::Game, solver_results::SolverResult},
};

/// Everything that the editor needs to know to edit one game's levels.
pub(crate) struct EditorSpec {
    /// The word for one of the game's maps, such as "maze".
    pub map_noun: &'static str,
    /// The word for a whole level, such as "course".
    pub level_noun: &'static str,
    /// The tiles that can be painted. The first must be the game's wall.
    pub palette: Vec<PaletteTile>,
    /// The symbol that the eraser leaves.
    pub blank: char,
    /// Whether the edge of a map must be all wall.
    pub has_border: bool,
    /// Whether a level may have several maps.
    pub has_many_maps: bool,
    /// Whether all of a level's maps must have the same size.
    pub has_equal_maps: bool,
    /// The symbols that mark where the first player starts.
    pub start_symbols: &'static str,
    /// The properties of the whole level, in the order that a file has them.
    pub properties: &'static [Property],
    /// The properties that each map has its own values of.
    pub map_properties: &'static [Property],
    pub settings_pages: &'static [SettingsPage],
    pub templates: &'static [LevelTemplate],
    /// Opens a level in any of the game's formats, even a level that cannot be played yet.
    pub open: fn(&SourceText) -> Result<Draft, Problem>,
    /// Returns the lines of a level file that hold the maps, given `map_properties`.
    pub write_maps: fn(&Draft, &[Property]) -> Vec<String>,
    /// Updates whatever depends on the map at this index, after each edit.
    pub tidy: fn(&mut Draft, usize),
    /// Starts a search for the shortest win, if the game is a puzzle.
    pub solve: Option<fn(Game) -> SolverFuture>,
    /// Starts a shorter search that settles for any win, if the game is a puzzle.
    pub find_any_win: Option<fn(Game) -> SolverFuture>,
}

/// A running search. Each poll does only a few microseconds of work.
pub(crate) type SolverFuture = Pin<Box<dyn Future<Output = SolverResult> + Send>>;

impl EditorSpec {
    /// Creates the spec of a game with one map, and with no properties, templates or solver.
    pub(crate) fn new(
        map_noun: &'static str,
        palette: Vec<PaletteTile>,
        blank: char,
        open: fn(&SourceText) -> Result<Draft, Problem>,
        write_maps: fn(&Draft, &[Property]) -> Vec<String>,
    ) -> Self {
        Self {
            map_noun,
            level_noun: map_noun,
            palette,
            blank,
            has_border: false,
            has_many_maps: false,
            has_equal_maps: false,
            start_symbols: "",
            properties: &[],
            map_properties: &[],
            settings_pages: &[],
            templates: &[],
            open,
            write_maps,
            tidy: |_, _| {},
            solve: None,
            find_any_win: None,
        }
    }

    /// Returns the tiles of each of the palette's tabs.
    pub(crate) fn tabs(&self) -> impl Iterator<Item = &[PaletteTile]> {
        self.palette.chunk_by(|one, next| one.tab == next.tab)
    }

    /// Returns the symbol of the game's wall.
    pub(crate) fn wall(&self) -> char {
        self.palette[0].symbol
    }

    pub(crate) fn palette_tile(&self, symbol: char) -> Option<&PaletteTile> {
        self.palette.iter().find(|tile| tile.symbol == symbol)
    }

    /// Returns whether a map may have only one tile with this symbol.
    pub(crate) fn is_unique(&self, symbol: char) -> bool {
        self.palette_tile(symbol)
            .is_some_and(|tile| !tile.replaces.is_empty())
    }

    /// Returns what a symbol becomes when its part of the map is flipped or rotated.
    pub(crate) fn reoriented(&self, symbol: char, change: Reorientation) -> char {
        self.palette_tile(symbol)
            .map_or(symbol, |tile| tile.after(change))
    }

    /// Returns what a symbol becomes when left and right are swapped.
    pub(crate) fn mirrored(&self, symbol: char) -> char {
        self.reoriented(symbol, Reorientation::FlipHorizontally)
    }
}

/// A starting point for a new level.
pub(crate) struct LevelTemplate {
    pub name: &'static str,
    /// Creates the draft from a random seed.
    pub create: fn(u64) -> Draft,
}
