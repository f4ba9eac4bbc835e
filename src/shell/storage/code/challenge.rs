//! The recorded game inside a challenge code, with its keys run-length encoded.

use serde::{Deserialize, Serialize};

use super::packing::CodeError;
use crate::{
    grid::{
        level::{loaded::Level, text::printable},
        sim::{
            game::Game,
            options::Options,
            replay::FULL_SPEED,
            tick::{Key, MAX_TICKS, Status},
        },
    },
    shell::storage::{recording::Recording, scores::clean_name},
};

/// A played game, as a challenge code stores it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChallengeRun {
    name: String,
    options: Options,
    speed: u8,
    /// The final score. It is only used to check that the keys play back correctly.
    score: u64,
    /// The keys of each seat. A repeated key is followed by its count, so `L3U` is `LLLU`.
    keys: Vec<String>,
}

impl ChallengeRun {
    pub(super) fn from_recording(recording: &Recording) -> Self {
        let keys_of_seat = |seat: usize| {
            let ticks = recording.end.keys().iter_from(0);
            let symbols: Vec<char> = ticks.map(|keys| char::from(keys[seat].0)).collect();
            encode_keys(&symbols)
        };
        Self {
            name: recording.player_name.clone(),
            options: recording.options,
            speed: recording.speed,
            score: Game::from(&recording.end).score(),
            keys: (0..recording.options.players()).map(keys_of_seat).collect(),
        }
    }

    /// Plays the keys on `level`. Anyone can forge a code, so nothing in it is taken on trust.
    pub(super) fn play_back(&self, level: &Level) -> Result<Recording, CodeError> {
        let invalid = |cause: &str| {
            CodeError::InvalidContents(format!("its game does not play back: {cause}"))
        };
        let players = self.options.players();
        if !level.kind.has_replays() || level.player_count_error(players).is_some() {
            let title = printable(&level.title);
            return Err(invalid(&format!(
                "{title} cannot be replayed with these options"
            )));
        }

        // Surplus seats are not decoded, since each one could expand to millions of keys.
        let seat_keys: Vec<Vec<Key>> = self
            .keys
            .iter()
            .take(players)
            .map(|encoded| decode_keys(encoded, level))
            .collect::<Result<_, _>>()?;
        let ticks = seat_keys.first().map_or(0, Vec::len);
        if self.keys.len() != players || seat_keys.iter().any(|keys| keys.len() != ticks) {
            return Err(invalid("some of a player's keys are missing"));
        }

        let mut game = Game::recorded(level, self.options);
        for tick in 0..ticks {
            if game.status() != Status::Playing {
                return Err(invalid(&format!(
                    "its keys go on after it has ended, at tick {tick}"
                )));
            }
            let pressed: Vec<Key> = seat_keys.iter().map(|keys| keys[tick]).collect();
            game.step_all(&pressed);
        }
        if game.score() != self.score {
            return Err(invalid(&format!(
                "it claims {} points, but its keys score {}",
                self.score,
                game.score()
            )));
        }
        let name = clean_name(&self.name);
        Ok(Recording::from_game(
            &game,
            name.trim(),
            self.speed.min(FULL_SPEED),
        ))
    }
}

/// Run-length encodes one seat's keys.
fn encode_keys(symbols: &[char]) -> String {
    symbols
        .chunk_by(char::eq)
        .map(|run| match run.len() {
            1 => run[0].to_string(),
            count => format!("{}{count}", run[0]),
        })
        .collect()
}

/// Expands one seat's run-length encoded keys to one key for each tick.
fn decode_keys(encoded: &str, level: &Level) -> Result<Vec<Key>, CodeError> {
    let mut keys = Vec::new();
    let mut rest = encoded;
    while let Some(symbol) = rest.chars().next() {
        let key = level.key(symbol).ok_or(CodeError::Altered)?;
        let after_key = &rest[symbol.len_utf8()..];
        rest = after_key.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let count = match &after_key[..after_key.len() - rest.len()] {
            "" => 1,
            // Digits fail to parse only by overflowing.
            digits => digits.parse().unwrap_or(usize::MAX),
        };
        if count > MAX_TICKS - keys.len() {
            return Err(CodeError::TooLarge("24 hours of play"));
        }
        keys.resize(keys.len() + count, key);
    }
    Ok(keys)
}
