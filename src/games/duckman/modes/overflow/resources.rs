//! The resources that several of Overflow's systems share.

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::Serialize;

use super::rules::RunRules;
use crate::{
    games::duckman::rules::MazeRules,
    grid::{sim::tick::TICKS_PER_SECOND, space::position::Position},
};

/// The line of enemies that follows the duck.
#[derive(Resource, Clone, Default, MapEntities, Serialize)]
#[component(map_entities)]
pub(crate) struct Stack {
    /// The followers in order, starting with the one nearest to the duck.
    #[entities]
    pub followers: Vec<Entity>,
    /// The last follower's place on the `Trail` after this tick's move, or the duck's if it has
    /// none.
    pub tail: i32,
    /// For this many more ticks, the followers stand still and can be eaten.
    pub edible_ticks: u32,
    /// The most followers that the stack has had in this run.
    pub longest: usize,
}

impl Stack {
    /// Returns whether there are followers that the duck can eat.
    pub(crate) fn can_be_eaten(&self) -> bool {
        self.edible_ticks > 0 && !self.followers.is_empty()
    }

    /// Returns whether there are followers that can catch the duck.
    pub(super) fn is_dangerous(&self) -> bool {
        self.edible_ticks == 0 && !self.followers.is_empty()
    }

    /// Adds a follower at the front, next to the duck.
    pub(super) fn push(&mut self, follower: Entity) {
        self.followers.insert(0, follower);
        self.longest = self.longest.max(self.followers.len());
    }
}

/// The food eaten since the duck was last caught, and the speed that this has earned.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct Streak {
    /// The number of dots and eggs.
    pub dots: u32,
    /// The duck's speed, in hundredths of a tile per tick.
    pub speed: i32,
}

impl Streak {
    pub(super) fn new(rules: &MazeRules) -> Self {
        Self {
            dots: 0,
            speed: rules.duck.speed,
        }
    }

    /// Takes a quack's `cost` off the speed.
    pub(super) fn slow_down(&mut self, cost: i32, rules: &MazeRules) {
        // A duck that is already below its starting speed pays less, so that it never crawls.
        let after_full_cost = self.speed.max(rules.duck.speed) - cost;
        let after_minimum_cost = self.speed - cost.min(1);
        self.speed = after_full_cost.min(after_minimum_cost).max(1);
    }

    /// Returns the number that all points are multiplied by.
    pub(crate) fn multiplier(&self, run: &RunRules) -> u32 {
        let steps = self.dots / u32::from(run.streak.dots_to_multiply);
        (1 + steps).min(run.streak.top_multiplier.into())
    }

    /// Returns the percentage of the way to the next multiplier, which is 100 at the top one.
    pub(crate) fn multiplier_percent(&self, run: &RunRules) -> u32 {
        if self.multiplier(run) == u32::from(run.streak.top_multiplier) {
            return 100;
        }
        let dots_per_step = u32::from(run.streak.dots_to_multiply);
        100 * (self.dots % dots_per_step) / dots_per_step
    }

    /// Returns how far the speed has risen, from 0 at the starting speed to 100 at the top speed.
    pub(crate) fn speed_percent(&self, rules: &MazeRules) -> i32 {
        let gained = self.speed - rules.duck.speed;
        let range = rules.duck.max_speed() - rules.duck.speed;
        (100 * gained / range.max(1)).max(0)
    }
}

/// The pause after the duck is caught, during which it cannot move.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Daze {
    /// The ticks left in the daze, including the current one.
    pub ticks_left: u32,
    /// How often the duck has been caught in this run.
    pub times_caught: u32,
}

impl Daze {
    pub(crate) fn is_active(&self) -> bool {
        self.ticks_left > 0
    }
}

/// The duck's supply of quacks.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct Quacks {
    pub left: u8,
    /// The tick of the latest quack, and where the duck was.
    pub last: Option<(usize, Position)>,
}

impl Quacks {
    /// The wait between quacks, so that two presses in a panic use up only one.
    const COOLDOWN_TICKS: usize = TICKS_PER_SECOND as usize;

    pub(super) fn new(run: &RunRules) -> Self {
        Self {
            left: run.quack.count,
            last: None,
        }
    }

    /// Returns whether a quack is available on `tick`.
    pub(super) fn is_ready(&self, tick: usize) -> bool {
        let has_cooled_down = self
            .last
            .is_none_or(|(last_tick, _)| tick >= last_tick + Self::COOLDOWN_TICKS);
        self.left > 0 && has_cooled_down
    }
}

/// The state of the two halves. Each array is indexed by `CourseSide`.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Halves {
    pub dots_left: [usize; 2],
    /// How often each side has been rebuilt.
    pub rebuilds: [usize; 2],
    /// The tick of each side's latest rebuild.
    pub rebuilt_at: [usize; 2],
    /// The latest tick on which any wall appeared or disappeared.
    pub walls_changed_at: usize,
    /// The tile on each side where a bonus appears when the other side is cleared.
    pub(super) bonus_tiles: [IVec2; 2],
}

impl Halves {
    pub(crate) fn total_rebuilds(&self) -> usize {
        self.rebuilds.iter().sum()
    }
}
