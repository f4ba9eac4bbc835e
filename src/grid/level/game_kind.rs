//! `GameKind`, the plain data through which a game plugs into `Game` and the shell.

use bevy::prelude::*;

use super::{
    data::LevelData,
    medals::Measure,
    source::{Problem, SourceText},
    variant::RuleVariant,
};
use crate::grid::agent::spec::AgentSpec;
use crate::grid::sim::{
    bot_strength::Strength, checksum::Checksum, history::CheckpointSpacing, reader::WorldReader,
    seats::Seat, state_registry::StateRegistry, tick::Key,
};

/// The description of one game. Each game defines one as a static named `KIND`.
pub(crate) struct GameKind {
    /// The game's name in the `game` field of RON levels, on the command line and in stored files.
    pub id: &'static str,
    /// The game's name on screen.
    pub title: &'static str,
    pub pace: Pace,
    /// What the game's medals and best results measure.
    pub measure: Measure,
    /// Whether the game needs several players. Such a game has no high scores or medals.
    pub is_party_only: bool,
    /// The contests that the game offers to a cup. Each is a list of built-in levels, of which a
    /// round plays one. They must be short, seat two to four, and set the `Standings`' ranking.
    pub cup_contests: &'static [&'static [&'static str]],
    /// The characters that a keys file for this game may hold.
    pub keys: &'static str,
    /// The name and the text of each built-in level, in menu order.
    pub levels: &'static [(&'static str, &'static str)],
    /// The chapters of the built-in levels, each as the name of its first level and a title.
    pub chapters: &'static [(&'static str, &'static str)],
    /// The newest version of the game's RON level format.
    pub version: u32,
    pub parse_level: fn(&SourceText) -> Result<LevelData, Problem>,
    pub daily: Option<DailyLevel>,
    /// A rule that each level sets and the player may override, if the game has one.
    pub variant: Option<&'static RuleVariant>,
    /// Registers every component, resource and message of the game's world, for checkpoints.
    pub register_state: fn(&mut StateRegistry),
    /// How often a game copies its world for undo and rewind.
    pub checkpoint_spacing: CheckpointSpacing,
    /// Returns the game's own fields of the JSON state that `duckman sim` prints.
    pub report: fn(&mut WorldReader) -> serde_json::Value,
    /// Returns the key that a bot would press in a seat. A one-player game may ignore the strength.
    pub autopilot: Option<fn(&mut WorldReader, Seat, Strength) -> Key>,
    /// What agents see of the game and how they move in it, if they can play it.
    pub agent_spec: Option<&'static AgentSpec>,
    pub save_format: SaveFormat,
}

impl GameKind {
    pub(crate) fn has_replays(&self) -> bool {
        matches!(self.save_format, SaveFormat::Replays { .. })
    }

    /// Returns the names of the built-in levels, with the daily level last.
    pub(crate) fn level_names(&self) -> impl Iterator<Item = &'static str> {
        self.levels
            .iter()
            .map(|&(name, _)| name)
            .chain(self.daily.map(|daily| daily.name))
    }

    /// Returns the key that `symbol` stands for in a keys file, ignoring case.
    pub(crate) fn key(&self, symbol: char) -> Option<Key> {
        self.keys
            .chars()
            .find(|key| key.eq_ignore_ascii_case(&symbol))
            .map(|key| Key(key as u8))
    }
}

/// A level that is generated from the date, so that all players get the same one each day.
#[derive(Clone, Copy)]
pub(crate) struct DailyLevel {
    /// The level's name on the command line. A day's scores are stored under this name and the
    /// date.
    pub name: &'static str,
    /// Returns the level's text for a day counted from 1970-01-01.
    pub generate: fn(u64) -> String,
}

/// How a game in progress is stored.
#[derive(Clone, Copy)]
pub(crate) enum SaveFormat {
    /// A save is a replay: the keys, with a checksum for each tick.
    Replays {
        /// Adds the game's state to a tick's checksum. Stored replays depend on the list of values,
        /// so it must never change.
        checksum: fn(&mut WorldReader, &mut Checksum),
        /// Returns the level's text with the maps that were generated during play, if there were
        /// any.
        level_as_played: fn(&World) -> Option<String>,
    },
    /// A save is a snapshot of the world, which survives rule changes. Such a game has no replays.
    Snapshots {
        /// Serialises the world.
        take: fn(&World) -> String,
        /// Turns the world of a new game into the world that `take` serialised.
        restore: fn(&mut World, &str) -> Result<(), String>,
    },
}

/// When a game's ticks run, and how the shell turns presses into keys.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    /// Ticks follow the clock. A key that is held down counts on every tick.
    RealTimeHeld,
    /// Ticks follow the clock. A key counts once, however long it is held.
    RealTimeTapped,
    /// Each key plays one tick.
    TurnBased,
    /// Each key plays one tick, and any move can be undone, even a fatal one.
    Puzzle,
}

impl Pace {
    pub(crate) fn is_turn_based(self) -> bool {
        matches!(self, Self::TurnBased | Self::Puzzle)
    }
}
