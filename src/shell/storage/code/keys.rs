//! The keys of a challenge, as a list of presses.

use std::iter::repeat_n;

use super::packing::CodeError;
use crate::grid::{
    level::loaded::Level,
    sim::{
        key_runs::read_key_runs,
        tick::{Key, MAX_TICKS},
    },
};

pub(super) const TOO_LONG: CodeError = CodeError::TooLarge("24 hours of play");

/// A key that is held for some ticks, and then some ticks with no key. A longer hold or wait takes
/// several presses.
#[derive(Clone, Copy)]
struct RecordedPress {
    key: Key,
    held_ticks: u8,
    released_ticks: u8,
}

/// All the keys of the first seat, then all those of the second, and so on.
#[derive(Clone, Default)]
pub(super) struct RecordedPresses(Vec<RecordedPress>);

impl FromIterator<Key> for RecordedPresses {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        let mut presses: Vec<RecordedPress> = Vec::new();
        for key in keys {
            match presses.last_mut() {
                Some(last) if key == Key::NONE && last.released_ticks < u8::MAX => {
                    last.released_ticks += 1;
                }
                Some(last)
                    if key == last.key && last.released_ticks == 0 && last.held_ticks < u8::MAX =>
                {
                    last.held_ticks += 1;
                }
                _ => presses.push(RecordedPress {
                    key,
                    held_ticks: 1,
                    released_ticks: 0,
                }),
            }
        }
        Self(presses)
    }
}

impl RecordedPresses {
    /// Returns a key for each tick of each seat.
    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        self.0.iter().flat_map(|press| {
            repeat_n(press.key, press.held_ticks.into())
                .chain(repeat_n(Key::NONE, press.released_ticks.into()))
        })
    }

    pub(super) fn key_count(&self) -> u64 {
        self.0
            .iter()
            .map(|press| u64::from(press.held_ticks) + u64::from(press.released_ticks))
            .sum()
    }

    /// Returns every press's key, then every hold, then every wait. Each column has its own usual
    /// values, so the columns compress better apart than mixed.
    pub(super) fn to_columns(&self) -> [Vec<u8>; 3] {
        let column = |field: fn(&RecordedPress) -> u8| self.0.iter().map(field).collect();
        [
            column(|press| press.key.0),
            column(|press| press.held_ticks),
            column(|press| press.released_ticks),
        ]
    }

    /// Reverses [`Self::to_columns`], given the columns one after another.
    pub(super) fn from_columns(bytes: &[u8], level: &Level) -> Result<Self, CodeError> {
        if !bytes.len().is_multiple_of(3) {
            return Err(missing_keys());
        }
        let count = bytes.len() / 3;
        let presses = (0..count).map(|index| {
            Ok(RecordedPress {
                key: key_for(bytes[index].into(), level)?,
                held_ticks: bytes[count + index],
                released_ticks: bytes[2 * count + index],
            })
        });
        presses.collect::<Result<_, _>>().map(Self)
    }

    /// Reads the keys of a version 1 code, which has a string for each seat.
    pub(super) fn from_strings(seats: &[String], level: &Level) -> Result<Self, CodeError> {
        let seat_keys: Vec<Vec<Key>> = seats
            .iter()
            .map(|encoded| expand_runs(encoded, level))
            .collect::<Result<_, _>>()?;
        if seat_keys
            .iter()
            .any(|keys| keys.len() != seat_keys[0].len())
        {
            return Err(missing_keys());
        }
        Ok(seat_keys.into_iter().flatten().collect())
    }
}

pub(super) fn missing_keys() -> CodeError {
    CodeError::InvalidContents("some of a player's keys are missing".to_owned())
}

fn key_for(symbol: char, level: &Level) -> Result<Key, CodeError> {
    level.key(symbol).ok_or_else(|| {
        let game = level.kind.title;
        CodeError::InvalidContents(format!("{symbol:?} is not a key in {game}"))
    })
}

/// Expands one seat's run-length encoded keys to one key for each tick.
fn expand_runs(encoded: &str, level: &Level) -> Result<Vec<Key>, CodeError> {
    let mut keys = Vec::new();
    for (symbol, count) in read_key_runs(encoded) {
        let key = key_for(symbol, level)?;
        if count > MAX_TICKS - keys.len() {
            return Err(TOO_LONG);
        }
        keys.resize(keys.len() + count, key);
    }
    Ok(keys)
}
