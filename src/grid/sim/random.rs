//! A seeded random number generator that gives the same numbers on every machine and in every
//! version.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Serialize, Serializer};

/// The random number generator for all game rules.
///
/// It uses only the raw output of xoshiro256++. The range helpers in `rand` may change between
/// versions, which would break stored replays.
#[derive(Clone, Debug)]
pub(crate) struct GameRng(Xoshiro256PlusPlus);

impl GameRng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Creates an independent generator, seeded with this generator's next output.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.next_u64())
    }

    pub(crate) fn next_bool(&mut self) -> bool {
        self.next_u64() >> 63 == 1
    }

    /// Returns a number in `0..bound`, or 0 if `bound` is 0.
    pub(crate) fn next_below(&mut self, bound: usize) -> usize {
        // Scaling never has to reject a draw, so every call uses exactly one output.
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Returns a number in `low..=high`, or `low` if that range is empty.
    pub(crate) fn next_between(&mut self, low: i32, high: i32) -> i32 {
        let count = (high - low + 1).max(1);
        low + self.next_below(count as usize) as i32
    }

    /// Returns `true` with a probability of `percent` in 100.
    pub(crate) fn percent_chance(&mut self, percent: i32) -> bool {
        self.next_between(1, 100) <= percent
    }

    /// Returns a random item. It uses up one output even when `items` is empty.
    pub(crate) fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.next_below(items.len())).copied()
    }

    /// Shuffles `items` with the Fisher–Yates algorithm.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.next_below(last + 1));
        }
    }
}

/// This is only for the state hash, so it writes the next outputs, which depend on the whole state.
impl Serialize for GameRng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut copy = self.clone();
        [(); 4].map(|()| copy.next_u64()).serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_documented_first_output() {
        assert_eq!(GameRng::new(0).next_u64(), 5_987_356_902_031_041_503);
    }
}
