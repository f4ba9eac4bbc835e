//! Points, and the lives that they earn.

use bevy::prelude::*;

use super::{
    collisions::{EnemyEaten, FoodEaten},
    mechanics::bonus::BonusEaten,
    rules::{MazeRules, RoundParams},
};
use crate::grid::sim::{seats::Standings, tick::Score};

/// How many lives are left in a Duck-Man maze, counting this one. Partners share them.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives(pub u32);

#[derive(Message)]
pub(crate) struct LifeEarned;

pub(super) fn award_points(
    (rules, tempo): (Res<MazeRules>, Res<RoundParams>),
    (mut food, mut enemies, mut bonuses): (
        MessageReader<FoodEaten>,
        MessageReader<EnemyEaten>,
        MessageReader<BonusEaten>,
    ),
    (mut score, mut standings): (ResMut<Score>, ResMut<Standings>),
    mut lives: ResMut<Lives>,
    mut earned: MessageWriter<LifeEarned>,
) {
    let worth = |food: &FoodEaten| {
        u32::from(if food.was_egg {
            rules.points.egg
        } else {
            rules.points.dot
        })
    };
    let points = (food
        .read()
        .map(|food| (food.seat, worth(food) * tempo.multiplier)))
    .chain(enemies.read().map(|enemy| (enemy.seat, enemy.points)))
    .chain(bonuses.read().map(|bonus| (bonus.seat, bonus.points)));
    let before = score.0;
    for (seat, points) in points {
        score.0 += u64::from(points);
        standings.scores[seat.0] += u64::from(points);
    }
    for &threshold in &rules.extra_lives_at {
        // Multiplied like the points, so that a higher difficulty earns its lives no sooner.
        let threshold = u64::from(threshold) * u64::from(tempo.multiplier);
        if before < threshold && threshold <= score.0 && lives.0 > 0 {
            lives.0 += 1;
            earned.write(LifeEarned);
        }
    }
}
