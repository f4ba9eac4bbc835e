//! The streak: dots eaten without being caught, which raise the duck's speed and the worth of everything.

use bevy::prelude::*;

use super::{daze::Daze, rules::RunRules};
use crate::{
    games::duckman::{
        components::Player,
        messages::FoodEaten,
        rules::{MazeRules, RoundParams},
    },
    grid::space::movement::Speed,
};

#[derive(Resource, Clone)]
pub(crate) struct Streak {
    pub dots: u32,
    pub speed: i32,
}

impl Streak {
    pub(crate) fn new(rules: &MazeRules) -> Self {
        Self {
            dots: 0,
            speed: rules.duck.speed,
        }
    }

    /// A duck who is already under her starting speed pays less, so that she is never left crawling.
    pub(crate) fn slow_down(&mut self, cost: i32, rules: &MazeRules) {
        self.speed = (self.speed.max(rules.duck.speed) - cost)
            .min(self.speed - cost.min(1))
            .max(1);
    }

    pub(crate) fn multiplier(&self, run: &RunRules) -> u32 {
        (1 + self.dots / u32::from(run.streak.dots_to_multiply))
            .min(run.streak.top_multiplier.into())
    }

    /// How far her speed is from its start to its top, in percent.
    pub(crate) fn speed_percent(&self, rules: &MazeRules) -> i32 {
        (100 * (self.speed - rules.duck.speed) / (rules.duck.max_speed() - rules.duck.speed).max(1))
            .max(0)
    }
}

pub(crate) fn grow(
    mut eaten: MessageReader<FoodEaten>,
    (rules, run, daze): (Res<MazeRules>, Res<RunRules>, Res<Daze>),
    mut streak: ResMut<Streak>,
) {
    for _ in eaten.read().filter(|_| !daze.is_active()) {
        streak.dots += 1;
        if streak
            .dots
            .is_multiple_of(run.streak.dots_to_speed_up.into())
        {
            streak.speed = (streak.speed + 1).min(rules.duck.max_speed());
        }
    }
}

/// The hunters speed up in step with the duck.
pub(crate) fn set_speeds(
    (rules, run, streak, daze): (Res<MazeRules>, Res<RunRules>, Res<Streak>, Res<Daze>),
    mut tempo: ResMut<RoundParams>,
    mut duck: Single<&mut Speed, With<Player>>,
) {
    tempo.duck_speed = streak.speed;
    tempo.enemy_speed =
        (rules.enemy.speed * streak.speed / rules.duck.speed).clamp(1, rules.enemy.max_speed());
    tempo.multiplier = streak.multiplier(&run);
    duck.0 = if daze.is_active() { 0 } else { streak.speed };
}
