//! `Level`, a level of any game that has been parsed and is ready to play.

use std::sync::Arc;

use super::{
    data::LevelData,
    game_kind::GameKind,
    medals::{Measure, Medal},
    source::{LevelError, Problem, SourceText},
    text::printable,
    variant::{VariantId, VariantValue},
};
use crate::grid::sim::{checksum::Checksum, options::Options, tick::Key};

/// A level of any game, ready to play. Cloning it is cheap.
#[derive(Clone)]
pub struct Level {
    pub(crate) kind: &'static GameKind,
    /// The key for the level's scores: a built-in level's name and edition, or a hash of a file's
    /// contents.
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) data: Arc<LevelData>,
}

impl Level {
    /// Returns a game's daily level for a day counted from 1970-01-01, if the game has one.
    pub(crate) fn daily(kind: &'static GameKind, day: u64) -> Option<Self> {
        let text = (kind.daily?.generate)(day);
        let level = Self::parse_as(kind, &SourceText::new("daily", text.as_bytes()));
        Some(level.expect("a generated level is always valid"))
    }

    /// Parses `source` as a level of the given game.
    pub(crate) fn parse_as(
        kind: &'static GameKind,
        source: &SourceText,
    ) -> Result<Self, LevelError> {
        let mut data = (kind.parse_level)(source).map_err(|problem| source.error_for(&problem))?;
        if let Some(warning) = source.encoding_warning() {
            data.warnings.insert(0, warning);
        }
        let title = match data.title.trim() {
            "" => source.file_name(),
            title => title,
        };
        let id_text = data.id_text.as_ref().unwrap_or(&data.text);
        Ok(Self {
            kind,
            // Hashing the normalised text lets a level keep its scores when only its layout
            // changes.
            id: Checksum::default().add_text(id_text).to_hex(),
            title: title.to_owned(),
            data: Arc::new(data),
        })
    }

    pub(crate) fn with_id(self, id: &str) -> Self {
        Self {
            id: id.to_owned(),
            ..self
        }
    }

    /// Returns the key that `symbol` stands for in a keys file, if this level's game has one.
    pub fn key(&self, symbol: char) -> Option<Key> {
        self.kind.key(symbol)
    }

    /// Returns `options` with the nearest number of players that this level supports.
    pub(crate) fn clamp_players(&self, options: Options) -> Options {
        let seats = &self.data.seats;
        options.with_players(options.players().clamp(*seats.start(), *seats.end()))
    }

    /// Returns an error message if this level does not support that number of players.
    pub(crate) fn player_count_error(&self, players: usize) -> Option<String> {
        if self.data.seats.contains(&players) {
            return None;
        }
        let supported = match self.data.seats.clone().into_inner() {
            (1, 1) => "only 1 player".to_owned(),
            (min, max) if min == max => format!("exactly {min} players"),
            (min, max) => format!("{min} to {max} players"),
        };
        let title = printable(&self.title);
        Some(format!("{title} seats {supported}, not {players}"))
    }

    /// Returns the warnings that apply to a game with this many players.
    pub(crate) fn warnings_for(&self, players: usize) -> impl Iterator<Item = &Problem> {
        let warnings = self.data.warnings.iter();
        warnings.filter(move |warning| warning.players_to_avoid.is_none_or(|min| players < min))
    }

    /// Returns the difficulty in `options`, or `None` if this level ignores the difficulty.
    pub(crate) fn difficulty(&self, options: &Options) -> Option<u8> {
        self.data.has_difficulty.then_some(options.difficulty())
    }

    /// Returns the value of the game's rule variant that `options` select, if the game has a
    /// variant.
    pub(crate) fn variant(&self, options: &Options) -> Option<&'static VariantValue> {
        let id = options.physics.map(VariantId).or(self.data.variant)?;
        self.kind.variant?.value(id)
    }

    /// Returns whether `options` leave the level with the rule variant that it was made for.
    pub(crate) fn uses_own_variant(&self, options: &Options) -> bool {
        self.variant(options).map(|value| value.id) == self.data.variant
    }

    /// Returns whether the level is made for the game's standard rules and `options` keep them, so
    /// that the player need not hear about the rule variant.
    pub(crate) fn uses_standard_variant(&self, options: &Options) -> bool {
        let standard = self.kind.variant.map(|variant| variant.values[0].id);
        self.data.variant == standard && self.uses_own_variant(options)
    }

    /// Returns the fewest moves that are known to win: the gold medal's target or the length of the
    /// solution, whichever is lower.
    pub(crate) fn par(&self) -> Option<u64> {
        let gold_moves = self
            .data
            .medals
            .filter(|_| self.kind.measure == Measure::Moves)
            .map(|medals| medals.target(Medal::Gold));
        let solution = &self.data.solution;
        let solution_moves = (!solution.is_empty()).then_some(solution.len() as u64);
        gold_moves.into_iter().chain(solution_moves).min()
    }

    /// Returns the best medal that a result earns on this level.
    pub(crate) fn medal_for(&self, result: u64) -> Option<Medal> {
        self.data.medals?.earned(self.kind.measure, result)
    }

    /// Returns the lowest medal that `result` does not earn, with that medal's target.
    pub(crate) fn next_medal(&self, result: Option<u64>) -> Option<(Medal, u64)> {
        let earned = result.and_then(|result| self.medal_for(result));
        let next = Medal::ALL.into_iter().find(|&medal| Some(medal) > earned)?;
        Some((next, self.data.medals?.target(next)))
    }
}
