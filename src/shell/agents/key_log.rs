//! The keys of a game so far, in about two bytes for each change of key.

use std::iter::repeat_n;

use crate::grid::{
    level::loaded::Level,
    sim::{
        seats::{NO_KEYS, TickKeys},
        tick::{Key, MAX_TICKS},
    },
};

/// A run's first byte holds its number of keys in these low bits, and its ticks in the others.
/// Both are stored less one.
const KEY_COUNT_BITS: u8 = 3;
const ONE_TICK: u8 = 1 << KEY_COUNT_BITS;

/// A list of runs. A run is a stretch of ticks with the same keys, and leaves out the keys after
/// the last one that is pressed.
#[derive(Clone, Default)]
pub(super) struct KeyLog {
    bytes: Vec<u8>,
    /// Where the last run starts, and its keys.
    last_run: Option<(usize, TickKeys)>,
}

impl KeyLog {
    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.last_run = None;
    }

    pub(super) fn push(&mut self, keys: &TickKeys) {
        if let Some((start, last_keys)) = &self.last_run
            && last_keys == keys
            && let Some(header) = self.bytes[*start].checked_add(ONE_TICK)
        {
            self.bytes[*start] = header;
            return;
        }
        let last_pressed = keys.iter().rposition(|&key| key != Key::NONE).unwrap_or(0);
        self.last_run = Some((self.bytes.len(), *keys));
        self.bytes.push(last_pressed as u8);
        self.bytes
            .extend(keys[..=last_pressed].iter().map(|key| key.0));
    }

    /// Returns the keys of each tick.
    pub(super) fn ticks(&self) -> impl Iterator<Item = TickKeys> {
        self.runs().flat_map(|(symbols, ticks)| {
            let mut keys = NO_KEYS;
            for (key, &symbol) in keys.iter_mut().zip(symbols) {
                *key = Key(symbol);
            }
            repeat_n(keys, ticks)
        })
    }

    /// Returns the most keys that any tick needs.
    pub(super) fn widest_tick(&self) -> usize {
        self.runs().map(|(keys, _)| keys.len()).max().unwrap_or(0)
    }

    /// Writes each run as its keys and its ticks, so `L3 U.R1` has two runs.
    pub(super) fn to_text(&self) -> String {
        let runs = self.runs();
        let words = runs.map(|(keys, ticks)| format!("{}{ticks}", keys.escape_ascii()));
        words.collect::<Vec<_>>().join(" ")
    }

    /// Reverses [`Self::to_text`], if the text has only keys of `level`'s game.
    pub(super) fn from_text(text: &str, level: &Level) -> Option<Self> {
        let mut log = Self::default();
        let mut ticks_left = MAX_TICKS;
        for word in text.split_whitespace() {
            let (symbols, ticks) = word.split_at(word.find(|it: char| it.is_ascii_digit())?);
            let mut keys = NO_KEYS;
            for (index, symbol) in symbols.chars().enumerate() {
                *keys.get_mut(index)? = level.key(symbol)?;
            }
            let ticks = ticks.parse().ok()?;
            ticks_left = ticks_left.checked_sub(ticks)?;
            for _ in 0..ticks {
                log.push(&keys);
            }
        }
        Some(log)
    }

    fn runs(&self) -> impl Iterator<Item = (&[u8], usize)> {
        let mut rest = self.bytes.as_slice();
        std::iter::from_fn(move || {
            let header = *rest.split_off_first()?;
            let keys = rest.split_off(..=usize::from(header % ONE_TICK))?;
            Some((keys, usize::from(header / ONE_TICK) + 1))
        })
    }
}
