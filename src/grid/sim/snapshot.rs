//! A game saved as its world rather than as its keys, so that it outlives changes to the rules.

use serde::{Deserialize, Serialize};

use super::{
    checksum::Checksum,
    game::Game,
    tick::{MAX_TICKS, Score, TickCount},
};
use crate::grid::level::{
    game_kind::SaveFormat,
    loaded::{Level, Options},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Snapshot {
    options: Options,
    tick: usize,
    score: u64,
    /// The level's text, with every rule value.
    pub level: String,
    /// In the game's own format, which has its own version.
    world: String,
    /// A checksum of all the other fields.
    seal: String,
}

impl Snapshot {
    /// `None` for a game that is saved as a replay.
    pub(crate) fn from_game(game: &Game) -> Option<Self> {
        let SaveFormat::Snapshots { take, .. } = game.level().kind.save_format else {
            return None;
        };
        let world = take(game.world());
        let (options, tick, score) = (game.options(), game.tick(), game.score());
        let level = game.level().data.text.clone();
        let unsealed = Self {
            options,
            tick,
            score,
            level,
            world,
            seal: String::new(),
        };
        Some(Self {
            seal: unsealed.expected_seal(),
            ..unsealed
        })
    }

    /// The game as it was, on `level`, which was read from [`Self::level`].
    pub(crate) fn restore(&self, level: &Level) -> Result<Game, String> {
        let SaveFormat::Snapshots { restore, .. } = level.kind.save_format else {
            return Err("its game is not saved as a snapshot".to_owned());
        };
        if self.seal != self.expected_seal() || self.tick > MAX_TICKS {
            return Err("the snapshot has been changed or damaged".to_owned());
        }
        Game::rebuilt(level, self.options, |world| {
            world.insert_resource(TickCount(self.tick));
            restore(world, &self.world)?;
            world.insert_resource(Score(self.score));
            Ok(())
        })
    }

    fn expected_seal(&self) -> String {
        let mut sum = Checksum::default();
        sum.add(self.options.seed)
            .add(self.options.difficulty())
            .add(self.tick as u64)
            .add(self.score);
        sum.add_text(&self.level).add_text(&self.world).to_hex()
    }
}
