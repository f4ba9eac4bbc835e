//! A level that has been read and found sound, and the options that a game of it starts with.

use std::{num::NonZeroU32, ops::RangeInclusive, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{
    game_kind::GameKind,
    medals::{Measure, Medal, MedalTargets},
    source::{LevelError, LineColumn, Problem, SourceText, printable},
    variant::{VariantId, VariantValue},
};
use crate::grid::sim::{
    checksum::Checksum,
    game::Game,
    physics::Physics,
    seats::MAX_SEATS,
    tick::{Key, Status},
};

pub(crate) const DIFFICULTIES: RangeInclusive<u8> = 1..=5;
pub(crate) const MAX_ENEMIES: usize = 256;

/// With the level and the keys, this decides a game completely.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub(crate) seed: u64,
    /// Private, so that it is always one of [`DIFFICULTIES`].
    #[serde(deserialize_with = "difficulty_in_range")]
    difficulty: u8,
    /// Play just this round of a campaign.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) round: Option<NonZeroU32>,
    /// In place of the level's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) physics: Option<Physics>,
    /// Private, so that it is always from 1 to [`MOST_SEATS`].
    #[serde(
        default = "one",
        skip_serializing_if = "is_one",
        deserialize_with = "players_in_range"
    )]
    players: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            difficulty: 3,
            round: None,
            physics: None,
            players: 1,
        }
    }
}

impl Options {
    /// Sets the seed, which is 0 by default.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the difficulty to the nearest of 1 to 5. It is 3 by default.
    pub fn with_difficulty(self, difficulty: u8) -> Self {
        Self {
            difficulty: difficulty.clamp(*DIFFICULTIES.start(), *DIFFICULTIES.end()),
            ..self
        }
    }

    /// Overrules a cave's own choice of physics. Other games ignore it.
    pub fn with_physics(self, physics: Physics) -> Self {
        Self {
            physics: Some(physics),
            ..self
        }
    }

    /// Overrides the level's own rule variant. `None` goes back to the level's own.
    pub(crate) fn with_variant(self, variant: Option<VariantId>) -> Self {
        Self {
            physics: variant.map(|variant| variant.0),
            ..self
        }
    }

    /// Sets the number of seats, which is 1 by default. A game has the nearest number that its level can seat.
    pub fn with_players(self, players: usize) -> Self {
        Self {
            players: players.clamp(1, MAX_SEATS),
            ..self
        }
    }

    /// Plays just this round of a campaign. There is no round 0, so that plays them all.
    pub(crate) fn with_only_round(self, round: u32) -> Self {
        Self {
            round: NonZeroU32::new(round),
            ..self
        }
    }

    pub(crate) fn difficulty(self) -> u8 {
        self.difficulty
    }

    pub(crate) fn players(self) -> usize {
        self.players
    }

    pub(crate) fn is_party(self) -> bool {
        self.players > 1
    }

    pub(crate) fn first_round(self) -> u32 {
        self.round.map_or(1, NonZeroU32::get)
    }
}

fn difficulty_in_range<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let (difficulty, (least, most)) = (u8::deserialize(deserializer)?, DIFFICULTIES.into_inner());
    let refusal = || {
        D::Error::custom(format!(
            "the difficulty must be from {least} to {most}, not {difficulty}"
        ))
    };
    DIFFICULTIES
        .contains(&difficulty)
        .then_some(difficulty)
        .ok_or_else(refusal)
}

fn players_in_range<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let players = usize::deserialize(deserializer)?;
    let refusal = || {
        D::Error::custom(format!(
            "there must be from 1 to {MAX_SEATS} players, not {players}"
        ))
    };
    (1..=MAX_SEATS)
        .contains(&players)
        .then_some(players)
        .ok_or_else(refusal)
}

fn one() -> usize {
    1
}

fn is_one(players: &usize) -> bool {
    *players == 1
}

/// What a game's reader makes of a level file.
pub(crate) struct LevelData {
    /// The level's own name for itself; empty if it has none.
    pub title: String,
    pub about: String,
    pub size: IVec2,
    /// What is in it, in words.
    pub contents_summary: String,
    pub warnings: Vec<Problem>,
    /// What its author may want to look at, but its players need not hear of.
    pub author_warnings: Vec<Problem>,
    pub medals: Option<MedalTargets>,
    pub has_difficulty: bool,
    /// How many players it has room for.
    pub seats: RangeInclusive<usize>,
    /// Whether it has more than one round.
    pub is_campaign: bool,
    /// What its first rounds are called; a name may be empty.
    pub round_names: Vec<String>,
    /// The level's own value of its game's rule variant, if the game has one.
    pub variant: Option<VariantId>,
    /// How many ticks a game of it lasts, if that is fixed.
    pub duration_ticks: Option<usize>,
    /// Keys that win it; empty if none are known.
    pub solution: Vec<Key>,
    pub solution_location: LineColumn,
    /// Text that reads back as this level, with every rule value spelled out.
    pub text: String,
    /// Adds the game's systems and the level's entities to an app that holds the [`Options`].
    pub build: Box<dyn Fn(&mut App) + Send + Sync>,
}

impl LevelData {
    /// One with nothing to say about itself.
    pub(crate) fn new(
        size: IVec2,
        text: String,
        build: impl Fn(&mut App) + Send + Sync + 'static,
    ) -> Self {
        let (title, about, contents, warnings, solution) = default();
        let (has_difficulty, is_campaign, build) = (false, false, Box::new(build));
        Self {
            title,
            about,
            size,
            contents_summary: contents,
            warnings,
            author_warnings: Vec::new(),
            medals: None,
            has_difficulty,
            seats: 1..=1,
            is_campaign,
            round_names: Vec::new(),
            variant: None,
            duration_ticks: None,
            solution,
            solution_location: LineColumn::START,
            text,
            build,
        }
    }
}

/// A level of any game, ready to play. Cloning is cheap.
#[derive(Clone)]
pub struct Level {
    pub(crate) kind: &'static GameKind,
    /// What its scores are kept under: a built-in level's name, or a hash of a file's contents.
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) data: Arc<LevelData>,
}

impl Level {
    /// A game's daily level for a day counted from 1970-01-01, or `None` if the game has none.
    pub(crate) fn daily(kind: &'static GameKind, day: u64) -> Option<Self> {
        let text = (kind.daily?.generate)(day);
        let level = Self::parse_as(kind, &SourceText::new("daily", text.as_bytes()));
        Some(level.expect("a generated level is always valid"))
    }

    pub(crate) fn parse_as(
        kind: &'static GameKind,
        source: &SourceText,
    ) -> Result<Self, LevelError> {
        let mut blueprint =
            (kind.parse_level)(source).map_err(|problem| source.error_for(&problem))?;
        if let Some(warning) = source.encoding_warning() {
            blueprint.warnings.insert(0, warning);
        }

        let title = if blueprint.title.trim().is_empty() {
            source.file_name()
        } else {
            blueprint.title.trim()
        };
        Ok(Self {
            kind,
            id: Checksum::default().add_text(&blueprint.text).to_hex(),
            title: title.to_owned(),
            data: Arc::new(blueprint),
        })
    }

    /// The key that `symbol` stands for in a keys file, if this level's game has one.
    pub fn key(&self, symbol: char) -> Option<Key> {
        self.kind.key(symbol)
    }

    /// The options with the nearest number of players that it can seat.
    pub(crate) fn clamp_players(&self, options: Options) -> Options {
        options.with_players(
            options
                .players
                .clamp(*self.data.seats.start(), *self.data.seats.end()),
        )
    }

    /// Says how many players it seats, unless so many are among them.
    pub(crate) fn player_count_error(&self, players: usize) -> Option<String> {
        let range = match self.data.seats.clone().into_inner() {
            (1, 1) => "only 1 player".to_owned(),
            (least, most) => format!("{least} to {most} players"),
        };
        (!self.data.seats.contains(&players))
            .then(|| format!("{} seats {range}, not {players}", printable(&self.title)))
    }

    /// The value of the game's rule variant that `options` select, if the game has a variant.
    pub(crate) fn variant(&self, options: &Options) -> Option<&'static VariantValue> {
        let id = options.physics.map(VariantId).or(self.data.variant)?;
        self.kind.variant?.value(id)
    }

    /// Whether `options` leave the level with the rule variant that it was made for.
    pub(crate) fn uses_own_variant(&self, options: &Options) -> bool {
        self.variant(options).map(|value| value.id) == self.data.variant
    }

    /// Whether the level is made for the game's standard rules and `options` keep them, so that the
    /// player need not hear about the rule variant.
    pub(crate) fn uses_standard_variant(&self, options: &Options) -> bool {
        let standard = self.kind.variant.map(|variant| variant.values[0].id);
        self.data.variant == standard && self.uses_own_variant(options)
    }

    /// A game played by the level's own solution, as far as that goes.
    pub(crate) fn play_solution(&self) -> Game {
        let mut game = Game::new(self, Options::default());
        self.data.solution.iter().for_each(|&key| game.step(key));
        game
    }

    /// Plays the level's own solution, if it has one, and says how it falls short of a win.
    pub(crate) fn check_solution(&self) -> Option<Problem> {
        let game = (!self.data.solution.is_empty()).then(|| self.play_solution())?;
        let fault = match game.status() {
            Status::Won => return None,
            Status::Lost => format!("it loses on move {}", game.tick()),
            Status::Playing => format!(
                "the game goes on after its {}",
                pluralise(game.tick(), "move", "moves")
            ),
        };
        Some(
            self.data
                .solution_location
                .problem(format!("the solution does not win: {fault}")),
        )
    }

    /// All that `check` says against it. A level that comes with a win needs no remarks.
    pub(crate) fn all_warnings(&self) -> Vec<Problem> {
        let (read, fault) = (&self.data, self.check_solution());
        let remarks = read
            .author_warnings
            .iter()
            .filter(|_| read.solution.is_empty() || fault.is_some());
        read.warnings
            .iter()
            .chain(remarks)
            .chain(&fault)
            .cloned()
            .collect()
    }

    /// The fewest moves that it is known to be won in.
    pub(crate) fn par(&self) -> Option<u64> {
        let gold = self
            .data
            .medals
            .filter(|_| self.kind.measure == Measure::Moves)
            .map(|medals| medals.gold.into());
        let solution = Some(self.data.solution.len() as u64).filter(|&moves| moves > 0);
        gold.into_iter().chain(solution).min()
    }

    /// The best medal that a result earns here.
    pub(crate) fn medal_for(&self, result: u64) -> Option<Medal> {
        self.data.medals?.earned(self.kind.measure, result)
    }

    /// The medal after the one that a result earns, and what it asks for.
    pub(crate) fn next_medal(&self, result: Option<u64>) -> Option<(Medal, u64)> {
        let earned = result.and_then(|result| self.medal_for(result));
        let next = Medal::ALL.into_iter().find(|&medal| Some(medal) > earned)?;
        Some((next, self.data.medals?.target(next)))
    }

    pub(crate) fn with_id(self, id: &str) -> Self {
        Self {
            id: id.to_owned(),
            ..self
        }
    }

    /// The difficulty that `options` mean here: none in a level that ignores it.
    pub(crate) fn difficulty(&self, options: &Options) -> Option<u8> {
        self.data.has_difficulty.then_some(options.difficulty)
    }
}

/// "1 dot", "2 dots".
pub(crate) fn pluralise(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
