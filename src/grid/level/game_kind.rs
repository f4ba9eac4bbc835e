//! The descriptor through which a game plugs into the runner and the shell.

use bevy::prelude::*;

use super::{
    loaded::LevelData,
    medals::Measure,
    source::{Problem, SourceText},
    variant::RuleVariant,
};
use crate::grid::sim::{
    bots::Strength, checksum::Checksum, history::CheckpointSpacing, reader::WorldReader,
    seats::Seat, state_registry::StateRegistry, tick::Key,
};

pub(crate) struct GameKind {
    /// The `game` field of its RON levels, and its name on the command line and in stored files.
    pub id: &'static str,
    pub title: &'static str,
    pub pace: Pace,
    pub measure: Measure,
    /// Whether it cannot be played alone, and so has no scores or medals.
    pub is_party_only: bool,
    /// The characters that it takes in a keys file.
    pub keys: &'static str,
    /// The name and the text of each built-in level, in menu order.
    pub levels: &'static [(&'static str, &'static str)],
    /// The title of each chapter of those levels, after the name of the level that opens it.
    pub chapters: &'static [(&'static str, &'static str)],
    /// The newest version of its RON format.
    pub version: u32,
    pub parse_level: fn(&SourceText) -> Result<LevelData, Problem>,
    pub daily: Option<DailyLevel>,
    /// A rule that each level sets and the player may override, if the game has one.
    pub variant: Option<&'static RuleVariant>,
    /// Names every component, resource and message of its world.
    pub register_state: fn(&mut StateRegistry),
    /// How thickly it keeps copies of its world, for going back.
    pub checkpoint_spacing: CheckpointSpacing,
    /// Its own fields of the JSON state.
    pub report: fn(&mut WorldReader) -> serde_json::Value,
    /// What a bot in that seat would press. A game that seats only one player need not tell strengths apart.
    pub autopilot: Option<fn(&mut WorldReader, Seat, Strength) -> Key>,
    pub save_format: SaveFormat,
}

/// A level that is made anew for each day.
#[derive(Clone, Copy)]
pub(crate) struct DailyLevel {
    /// What it is called on the command line. A day's scores are kept under this and the date.
    pub name: &'static str,
    /// Makes the level text of a day, counted from 1970-01-01.
    pub generate: fn(u64) -> String,
}

/// How a game in progress is stored.
#[derive(Clone, Copy)]
pub(crate) enum SaveFormat {
    /// As its keys, with a check for each tick.
    Replays {
        /// Adds its state to a tick's checksum. Stored replays fix this list of fields for good.
        checksum: fn(&mut WorldReader, &mut Checksum),
        /// The level's text together with any maps made up during play, if there were any.
        level_as_played: fn(&World) -> Option<String>,
    },
    /// As its world, which outlives changes to the rules. Such a game has no replays.
    Snapshots {
        take: fn(&World) -> String,
        /// Turns the world of a new game into the one that `take` described.
        restore: fn(&mut World, &str) -> Result<(), String>,
    },
}

impl GameKind {
    pub(crate) fn has_replays(&self) -> bool {
        matches!(self.save_format, SaveFormat::Replays { .. })
    }

    /// The names of its built-in levels, the daily one last.
    pub(crate) fn level_names(&self) -> impl Iterator<Item = &'static str> {
        self.levels
            .iter()
            .map(|&(name, _)| name)
            .chain(self.daily.map(|daily| daily.name))
    }

    pub(crate) fn key(&self, symbol: char) -> Option<Key> {
        self.keys
            .chars()
            .find(|key| key.eq_ignore_ascii_case(&symbol))
            .map(|key| Key(key as u8))
    }
}

/// What makes a game's next tick happen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    /// The clock. A key that is held down counts on every tick.
    RealTimeHeld,
    /// The clock. A key counts once, however long it is held.
    RealTimeTapped,
    /// A key.
    TurnBased,
    /// A key, and any move can be taken back, even a fatal one.
    Puzzle,
}

impl Pace {
    pub(crate) fn is_turn_based(self) -> bool {
        matches!(self, Self::TurnBased | Self::Puzzle)
    }
}
