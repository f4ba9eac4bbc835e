//! Scoring: the points for whatever was eaten, and the extra lives that points earn.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    mechanics::bonus::BonusEaten,
    messages::{EnemyEaten, FoodEaten, LifeEarned},
    resources::{EnemyChain, EnemyPointsLeft, Lives},
    rules::{MazeRules, RoundParams},
    system_sets::{MazeSystems, OnContact},
};
use crate::grid::{
    sim::{
        seats::{Seat, Standings},
        tick::Score,
    },
    space::position::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            reset_enemy_chain.in_set(MazeSystems::AfterFood),
            award_points.in_set(MazeSystems::AwardPoints),
        )
            .in_set(OnContact),
    );
}

/// Starts the points for eating enemies again from the lowest when an egg is eaten.
fn reset_enemy_chain(mut food_eaten: MessageReader<FoodEaten>, mut chain: ResMut<EnemyChain>) {
    if food_eaten.read().any(|eaten| eaten.was_egg) {
        chain.0 = 0;
    }
}

/// Returns the points for an enemy that is eaten after `eaten_before` others on the same egg.
pub(crate) fn enemy_points(rules: &MazeRules, eaten_before: usize, multiplier: u32) -> u32 {
    rules.points.for_enemy(eaten_before) * multiplier
}

/// Works out what an eaten enemy is worth, which depends on how many were eaten before it.
#[derive(SystemParam)]
pub(super) struct EnemyScorer<'w> {
    rules: Res<'w, MazeRules>,
    params: Res<'w, RoundParams>,
    chain: ResMut<'w, EnemyChain>,
    points_left: Option<ResMut<'w, EnemyPointsLeft>>,
    enemy_eaten: MessageWriter<'w, EnemyEaten>,
}

impl EnemyScorer<'_> {
    /// Adds `enemy` to the chain and writes [`EnemyEaten`], from which [`award_points`] scores it.
    pub(super) fn score_enemy(&mut self, enemy: Entity, position: Position, seat: Seat) {
        let mut points = enemy_points(&self.rules, self.chain.0, self.params.multiplier);
        if let Some(points_left) = &mut self.points_left {
            points = points.min(points_left.0);
            points_left.0 -= points;
        }
        self.chain.0 += 1;
        self.enemy_eaten.write(EnemyEaten {
            enemy,
            position,
            points,
            seat,
        });
    }
}

/// Adds this tick's points to the shared score and to each seat's own, and awards extra lives.
pub(super) fn award_points(
    mut food_eaten: MessageReader<FoodEaten>,
    mut enemy_eaten: MessageReader<EnemyEaten>,
    mut bonus_eaten: MessageReader<BonusEaten>,
    rules: Res<MazeRules>,
    params: Res<RoundParams>,
    mut score: ResMut<Score>,
    mut standings: ResMut<Standings>,
    mut lives: ResMut<Lives>,
    mut life_earned: MessageWriter<LifeEarned>,
) {
    let score_before = score.0;
    let mut award = |seat: Seat, points: u32| {
        score.0 += u64::from(points);
        standings.scores[seat.0] += u64::from(points);
    };
    for eaten in food_eaten.read() {
        let points = if eaten.was_egg {
            rules.points.egg
        } else {
            rules.points.dot
        };
        award(eaten.seat, u32::from(points) * params.multiplier);
    }
    // These messages carry their points, already multiplied, so that the skin can show them.
    for eaten in enemy_eaten.read() {
        award(eaten.seat, eaten.points);
    }
    for eaten in bonus_eaten.read() {
        award(eaten.seat, eaten.points);
    }

    for &threshold in &rules.extra_lives_at {
        // Thresholds are multiplied like points, so a higher difficulty earns lives no sooner.
        let threshold = u64::from(threshold) * u64::from(params.multiplier);
        let was_passed = score_before < threshold && threshold <= score.0;
        // An extra life does not rescue a game that was lost on the same tick.
        if was_passed && lives.0 > 0 {
            lives.0 += 1;
            life_earned.write(LifeEarned);
        }
    }
}
