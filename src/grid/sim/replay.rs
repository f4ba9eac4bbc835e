//! Replays: a game's level, options and keys, with a checksum for every tick.

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use bevy::tasks::{block_on, futures_lite::future::yield_now};
use serde::{Deserialize, Serialize};

use super::{
    checksum::Checksum,
    game::Game,
    options::Options,
    tick::{Key, MAX_TICKS, Status},
};
use crate::grid::level::{game_kind::SaveFormat, loaded::Level};

/// The base-64 digits of a tick's checksum. Each tick has two, so one wrong tick in 4,096 is
/// missed.
const CHECK_DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";

/// The normal game speed, as a percentage.
pub(crate) const FULL_SPEED: u8 = 100;

/// A recorded game. It holds the level's text, so it plays back without any other file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Replay {
    pub game: String,
    pub level_id: String,
    pub title: String,
    pub options: Options,
    /// The lowest game speed that the player used at any point, as a percentage.
    pub speed: u8,
    pub score: u64,
    /// The level's text, with every rule value written out.
    pub level: String,
    /// One character for each seat and each steered enemy, on each tick.
    keys: String,
    /// Two of the [`CHECK_DIGITS`] for the start, and two for each tick.
    checks: String,
    /// A checksum of all the other fields. It catches edits that do not affect play.
    seal: String,
}

/// The reason that a replay fails verification. Each message continues a sentence about the replay.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error("stops matching at tick {0}: {1}")]
    MismatchAt(usize, &'static str),
    #[error("is longer than the limit of 24 hours of play")]
    TooLong,
}

/// How much of a recorded game has been played back. Clones share the counts, so another thread can
/// show them. It displays as a percentage.
#[derive(Clone, Default)]
pub(crate) struct VerifyProgress {
    finished_ticks: Arc<AtomicUsize>,
    total_ticks: Arc<AtomicUsize>,
}

impl VerifyProgress {
    pub(crate) fn set_total_ticks(&self, ticks: usize) {
        self.total_ticks.store(ticks, Ordering::Relaxed);
    }

    pub(crate) fn total_ticks(&self) -> usize {
        self.total_ticks.load(Ordering::Relaxed)
    }

    /// Counts a tick, and yields so that the caller can draw a frame or cancel the work.
    pub(crate) async fn finish_tick(&self) {
        self.finished_ticks.fetch_add(1, Ordering::Relaxed);
        yield_now().await;
    }

    pub(crate) fn thousandths(&self) -> u64 {
        let finished = self.finished_ticks.load(Ordering::Relaxed) as u64;
        let total = self.total_ticks() as u64;
        (1000 * finished).checked_div(total).unwrap_or(0)
    }
}

impl fmt::Display for VerifyProgress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = self.thousandths();
        write!(out, "{}.{}%", thousandths / 10, thousandths % 10)
    }
}

impl Replay {
    /// Makes the replay of a game that was created by [`Game::recorded`].
    pub(crate) fn from_game(game: &Game, speed: u8) -> Self {
        let level = game.level();
        let level_as_played = match level.kind.save_format {
            SaveFormat::Replays {
                level_as_played, ..
            } => level_as_played(game.world()),
            SaveFormat::Snapshots { .. } => None,
        };
        let keys_per_tick = game.options().keys_per_tick();
        let keys = game
            .keys()
            .iter_from(0)
            .flat_map(|tick_keys| tick_keys.into_iter().take(keys_per_tick));
        let checks = game
            .checks()
            .into_iter()
            .flat_map(|checks| checks.iter_from(0));
        let mut replay = Self {
            game: level.kind.id.to_owned(),
            level_id: level.id.clone(),
            title: level.title.clone(),
            options: game.options(),
            speed,
            score: game.score(),
            level: level_as_played.unwrap_or_else(|| level.data.text.clone()),
            keys: keys.map(|key| char::from(key.0)).collect(),
            checks: checks.flat_map(check_digits).map(char::from).collect(),
            seal: String::new(),
        };
        replay.seal = replay.expected_seal();
        replay
    }

    pub(crate) fn ticks(&self) -> usize {
        self.keys.len() / self.options.keys_per_tick()
    }

    /// Whether this game begins with all of `earlier`. The levels' texts are not compared, because
    /// renaming a level and generating mazes both change them.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.game == earlier.game
            && self.options.seed == earlier.options.seed
            && self.keys.starts_with(&earlier.keys)
            && self.checks.starts_with(&earlier.checks)
    }

    /// Plays the whole replay, compares each tick with its checksum, and returns the resulting
    /// game.
    /// `level` must have been parsed from [`Self::level`].
    pub(crate) fn verify(&self, level: &Level) -> Result<Game, ReplayError> {
        block_on(self.verify_with_progress(level, &VerifyProgress::default()))
    }

    /// Works like [`Self::verify`], but reports each tick to `progress`.
    pub(crate) async fn verify_with_progress(
        &self,
        level: &Level,
        progress: &VerifyProgress,
    ) -> Result<Game, ReplayError> {
        if self.ticks() > MAX_TICKS {
            return Err(ReplayError::TooLong);
        }
        let mismatch = |tick, reason| Err(ReplayError::MismatchAt(tick, reason));
        let mut game = Game::recorded(level, self.options);
        let all_keys: Vec<Key> = self.keys.bytes().map(Key).collect();
        let mut keys_by_tick = all_keys.chunks(self.options.keys_per_tick());
        let mut stored_checks = self.checks.as_bytes().chunks(2);
        loop {
            let tick = game.tick();
            let Some(stored) = stored_checks.next() else {
                return mismatch(tick, "its checksums end early");
            };
            let actual = game.checks().and_then(|checks| checks.get(tick));
            if actual.is_none_or(|actual| stored != check_digits(actual)) {
                return mismatch(tick, "the game differs from the recorded one");
            }
            let Some(keys) = keys_by_tick.next() else {
                break;
            };
            if game.status() != Status::Playing {
                return mismatch(tick + 1, "its keys go on after the game has ended");
            }
            game.step_all(keys);
            progress.finish_tick().await;
        }
        if stored_checks.len() > 0 {
            return mismatch(game.tick() + 1, "its keys end early");
        }
        // The seal is checked last, because a mismatch during play can name the tick.
        if self.seal != self.expected_seal() {
            return mismatch(0, "its level or its details have been changed");
        }
        Ok(game)
    }

    fn expected_seal(&self) -> String {
        let options = self.options;
        let mut checksum = Checksum::default();
        checksum
            .add(options.seed)
            .add(options.difficulty())
            .add(options.round.map_or(0, u32::from))
            .add(self.speed)
            .add(self.score);
        // These are added only when set, so that replays stored without them still verify.
        if let Some(physics) = options.physics {
            checksum.add(physics as u8);
        }
        if options.is_party() {
            checksum.add(options.players() as u64);
        }
        if options.party_rules() > 1 {
            checksum.add(options.party_rules());
        }
        if options.used_hints {
            checksum.add_text("hints");
        }
        if options.steered_enemies() > 0 {
            checksum
                .add_text("steered enemies")
                .add(options.steered_enemies() as u64);
        }
        for text in [
            &self.game,
            &self.level_id,
            &self.title,
            &self.level,
            &self.keys,
            &self.checks,
        ] {
            checksum.add_text(text);
        }
        checksum.to_hex()
    }
}

/// Encodes the low 12 bits of a tick's checksum.
fn check_digits(check: u16) -> [u8; 2] {
    [check >> 6, check].map(|bits| CHECK_DIGITS[(bits % 64) as usize])
}
