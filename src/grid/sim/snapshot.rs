//! Snapshots: saves that store a game's world rather than its keys, and so survive rule changes.

use serde::{Deserialize, Serialize};

use super::{
    checksum::Checksum,
    game::Game,
    options::Options,
    tick::{MAX_TICKS, Score, TickCount},
};
use crate::grid::level::{game_kind::SaveFormat, loaded::Level};

/// The stored form of a game whose kind uses [`SaveFormat::Snapshots`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Snapshot {
    options: Options,
    tick: usize,
    score: u64,
    /// The level's text, with every rule value written out.
    pub level: String,
    /// The world in the game's own format, which has its own version number.
    world: String,
    /// A checksum of all the other fields.
    seal: String,
}

impl Snapshot {
    /// Takes a snapshot, or returns `None` for a game that is saved as a replay.
    pub(crate) fn from_game(game: &Game) -> Option<Self> {
        let SaveFormat::Snapshots { take, .. } = game.level().kind.save_format else {
            return None;
        };
        let mut snapshot = Self {
            options: game.options(),
            tick: game.tick(),
            score: game.score(),
            level: game.level().data.text.clone(),
            world: take(game.world()),
            seal: String::new(),
        };
        snapshot.seal = snapshot.expected_seal();
        Some(snapshot)
    }

    /// Recreates the saved game. `level` must have been parsed from [`Self::level`].
    pub(crate) fn restore(&self, level: &Level) -> Result<Game, String> {
        let SaveFormat::Snapshots { restore, .. } = level.kind.save_format else {
            return Err("its game is not saved as a snapshot".to_owned());
        };
        if self.seal != self.expected_seal() || self.tick > MAX_TICKS {
            return Err("the snapshot has been changed or damaged".to_owned());
        }
        Game::from_loaded_world(level, self.options, |world| {
            world.insert_resource(TickCount(self.tick));
            restore(world, &self.world)?;
            world.insert_resource(Score(self.score));
            Ok(())
        })
    }

    fn expected_seal(&self) -> String {
        Checksum::default()
            .add(self.options.seed)
            .add(self.options.difficulty())
            .add(self.tick as u64)
            .add(self.score)
            .add_text(&self.level)
            .add_text(&self.world)
            .to_hex()
    }
}
