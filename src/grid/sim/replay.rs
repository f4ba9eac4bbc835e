//! A recorded game that stands alone: its level, options and keys, with a check for every tick.

use serde::{Deserialize, Serialize};

use super::{
    checksum::Checksum,
    game::Game,
    tick::{Key, MAX_TICKS, Status},
};
use crate::grid::level::{
    game_kind::SaveFormat,
    loaded::{Level, Options},
};

/// Two of these digits check each tick, so a wrong tick slips by once in 4,096 times.
const CHECK_DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";

pub(crate) const FULL_SPEED: u8 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Replay {
    pub game: String,
    pub level_id: String,
    pub title: String,
    pub options: Options,
    /// The slowest that any of it was played, as a percentage.
    pub speed: u8,
    pub score: u64,
    /// The level's text, with every rule value.
    pub level: String,
    /// One for each seat on each tick.
    keys: String,
    checks: String,
    /// A checksum of all the other fields, for changes that play would not show.
    seal: String,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error("stops matching at tick {0}: {1}")]
    MismatchAt(usize, &'static str),
    #[error("is longer than the limit of 24 hours of play")]
    TooLong,
}

impl Replay {
    /// The replay of a game that began as [`Game::recorded`].
    pub(crate) fn from_game(game: &Game, speed: u8) -> Self {
        let level = game.level();
        let as_played = match level.kind.save_format {
            SaveFormat::Replays {
                level_as_played, ..
            } => level_as_played(game.world()),
            SaveFormat::Snapshots { .. } => None,
        };
        let checks = game
            .checks()
            .into_iter()
            .flat_map(|checks| checks.iter_from(0));
        let keys = game
            .keys()
            .iter_from(0)
            .flat_map(|keys| keys.into_iter().take(game.options().players()));
        let mut replay = Self {
            game: level.kind.id.to_owned(),
            level_id: level.id.clone(),
            title: level.title.clone(),
            options: game.options(),
            speed,
            score: game.score(),
            level: as_played.unwrap_or_else(|| level.data.text.clone()),
            keys: keys.map(|key| char::from(key.0)).collect(),
            checks: checks.flat_map(digits).map(char::from).collect(),
            seal: String::new(),
        };
        replay.seal = replay.expected_seal();
        replay
    }

    pub(crate) fn ticks(&self) -> usize {
        self.keys.len() / self.options.players()
    }

    /// Plays every key on `level`, which was read from [`Self::level`], checking each tick.
    pub(crate) fn verify(&self, level: &Level) -> Result<Game, ReplayError> {
        if self.ticks() > MAX_TICKS {
            return Err(ReplayError::TooLong);
        }
        let mut game = Game::recorded(level, self.options);
        let keys: Vec<Key> = self.keys.bytes().map(Key).collect();
        let mut keys = keys.chunks(self.options.players());
        let mut checks = self.checks.as_bytes().chunks(2);
        loop {
            let tick = game.tick();
            let played = game
                .checks()
                .and_then(|checks| checks.get(tick))
                .map(digits);
            match checks.next() {
                None => return Err(ReplayError::MismatchAt(tick, "its checksums end early")),
                Some(check) if played.is_none_or(|played| check != played) => {
                    return Err(ReplayError::MismatchAt(
                        tick,
                        "the game differs from the recorded one",
                    ));
                }
                Some(_) => {}
            }
            match keys.next() {
                None if checks.len() > 0 => {
                    return Err(ReplayError::MismatchAt(tick + 1, "its keys end early"));
                }
                None if self.seal == self.expected_seal() => return Ok(game),
                None => {
                    return Err(ReplayError::MismatchAt(
                        0,
                        "its level or its details have been changed",
                    ));
                }
                Some(_) if game.status() != Status::Playing => {
                    return Err(ReplayError::MismatchAt(
                        tick + 1,
                        "its keys go on after the game has ended",
                    ));
                }
                Some(keys) => game.step_all(keys),
            }
        }
    }

    fn expected_seal(&self) -> String {
        let mut sum = Checksum::default();
        let Options {
            seed,
            round,
            physics,
            ..
        } = self.options;
        sum.add(seed)
            .add(self.options.difficulty())
            .add(round.map_or(0, u32::from))
            .add(self.speed)
            .add(self.score);
        if let Some(physics) = physics {
            sum.add(physics as u8);
        }
        if self.options.is_party() {
            sum.add(self.options.players() as u64);
        }
        for text in [
            &self.game,
            &self.level_id,
            &self.title,
            &self.level,
            &self.keys,
            &self.checks,
        ] {
            sum.add_text(text);
        }
        sum.to_hex()
    }
}

/// As much of a tick's checksum as a replay keeps.
pub(crate) fn check_of(sum: &Checksum) -> u16 {
    sum.finish() as u16
}

fn digits(check: u16) -> [u8; 2] {
    [check >> 6, check].map(|bits| CHECK_DIGITS[(bits % 64) as usize])
}
