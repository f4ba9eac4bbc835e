//! The streak: eating without being caught raises the duck's speed and the score multiplier.

use bevy::prelude::*;

use super::{
    resources::{Daze, Streak},
    rules::RunRules,
    system_sets::OverflowSystems,
};
use crate::{
    games::duckman::{
        components::Player,
        messages::FoodEaten,
        rules::{MazeRules, RoundParams},
    },
    grid::space::movement::Speed,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            apply_streak.in_set(OverflowSystems::SetSpeeds),
            grow_streak.in_set(OverflowSystems::GrowStreak),
        ),
    );
}

/// Sets this tick's speeds and score multiplier from the streak.
fn apply_streak(
    rules: Res<MazeRules>,
    run: Res<RunRules>,
    streak: Res<Streak>,
    daze: Res<Daze>,
    mut params: ResMut<RoundParams>,
    mut duck_speed: Single<&mut Speed, With<Player>>,
) {
    // The hunters speed up in proportion to the duck.
    let hunter_speed = rules.enemy.speed * streak.speed / rules.duck.speed;
    params.enemy_speed = hunter_speed.clamp(1, rules.enemy.max_speed());
    params.duck_speed = streak.speed;
    params.multiplier = streak.multiplier(&run);
    duck_speed.0 = if daze.is_active() { 0 } else { streak.speed };
}

/// Adds the food that was eaten to the streak, and raises its speed at regular counts.
fn grow_streak(
    mut food_eaten: MessageReader<FoodEaten>,
    rules: Res<MazeRules>,
    run: Res<RunRules>,
    daze: Res<Daze>,
    mut streak: ResMut<Streak>,
) {
    let dots_per_step = u32::from(run.streak.dots_to_speed_up);
    for _ in food_eaten.read() {
        // A dot that was eaten on the tick of a catch belongs to the streak that was lost.
        if daze.is_active() {
            continue;
        }
        streak.dots += 1;
        if streak.dots.is_multiple_of(dots_per_step) {
            streak.speed = (streak.speed + 1).min(rules.duck.max_speed());
        }
    }
}
