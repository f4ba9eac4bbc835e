//! What the stack is worth, for the JSON state and the HUD.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    resources::{Stack, Streak},
    rules::RunRules,
};
use crate::{
    games::duckman::{resources::EnemyChain, rules::MazeRules, scoring::enemy_points},
    grid::sim::reader::InspectParam,
};

/// Works out the points for eating the stack.
#[derive(SystemParam)]
pub(crate) struct StackValue<'w> {
    rules: Res<'w, MazeRules>,
    run: Res<'w, RunRules>,
    stack: Res<'w, Stack>,
    streak: Res<'w, Streak>,
    chain: Res<'w, EnemyChain>,
}

impl InspectParam for StackValue<'static> {}

impl StackValue<'_> {
    /// Returns the points for eating every follower now.
    pub(crate) fn current(&self) -> u64 {
        // The next egg starts a new chain, unless an egg is still working.
        let eaten_before = if self.stack.edible_ticks > 0 {
            self.chain.0
        } else {
            0
        };
        let multiplier = self.streak.multiplier(&self.run);
        self.total(eaten_before, self.stack.followers.len(), multiplier)
    }

    /// Returns the points for a full stack at the top multiplier.
    pub(crate) fn highest(&self) -> u64 {
        let multiplier = self.run.streak.top_multiplier.into();
        self.total(0, self.run.stack.longest.into(), multiplier)
    }

    fn total(&self, eaten_before: usize, followers: usize, multiplier: u32) -> u64 {
        (eaten_before..eaten_before + followers)
            .map(|place| u64::from(enemy_points(&self.rules, place, multiplier)))
            .sum()
    }
}
