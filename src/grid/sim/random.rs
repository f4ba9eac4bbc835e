//! Seeded randomness that is the same on every machine and in every version.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Uses only the generator's raw output, since `rand`'s range helpers may change between versions.
#[derive(Clone, Debug)]
pub(crate) struct GameRng(Xoshiro256PlusPlus);

impl GameRng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A new generator, seeded with this one's next output.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.next_u64())
    }

    pub(crate) fn next_bool(&mut self) -> bool {
        self.next_u64() >> 63 == 1
    }

    /// A number in `0..bound`.
    pub(crate) fn next_below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub(crate) fn next_between(&mut self, low: i32, high: i32) -> i32 {
        low + self.next_below((high - low + 1).max(1) as usize) as i32
    }

    pub(crate) fn percent_chance(&mut self, percent: i32) -> bool {
        self.next_between(1, 100) <= percent
    }

    pub(crate) fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.next_below(items.len())).copied()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.next_below(last + 1));
        }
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
