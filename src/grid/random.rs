//! Seeded randomness that is the same on every machine and in every version.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Uses only the generator's raw output, since `rand`'s range helpers may change between versions.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A new generator, seeded with this one's next output.
    pub(crate) fn split(&mut self) -> Self {
        Self::new(self.roll())
    }

    pub(crate) fn coin(&mut self) -> bool {
        self.roll() >> 63 == 1
    }

    /// A number in `0..bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.roll()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(1) as usize) as i32
    }

    pub(crate) fn chance(&mut self, percent: i32) -> bool {
        self.between(1, 100) <= percent
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_documented_first_output() {
        assert_eq!(Dice::new(0).roll(), 5_987_356_902_031_041_503);
    }
}
