//! The bonus that appears for a while when enough food has been eaten.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        collisions::{Food, can_eat_at},
        maze::Maze,
        player::ActivePlayers,
        rules::{MazeRules, RoundParams, entry_or_last},
    },
    grid::{
        sim::{seats::Seat, tick::Round},
        space::position::Position,
    },
};

#[derive(Component, Clone)]
pub(crate) struct Bonus {
    pub ticks_left: u16,
    /// 0 for the humblest.
    pub tier: usize,
}

/// How many have appeared in this maze.
#[derive(Resource, Clone, Default)]
pub(crate) struct BonusesOffered(usize);

#[derive(Message)]
pub(crate) struct BonusEaten {
    pub position: Position,
    pub points: u32,
    pub seat: Seat,
}

pub(crate) fn offer(
    mut commands: Commands,
    (rules, maze, food, round): (Res<MazeRules>, Res<Maze>, Res<Food>, Res<Round>),
    mut offered: ResMut<BonusesOffered>,
    present: Query<(), With<Bonus>>,
) {
    let Some(bonus) = &rules.bonus else { return };
    let eaten_percent = (food.total - food.left) * 100 / food.total;
    let is_due = bonus
        .at_percent
        .get(offered.0)
        .is_some_and(|&due| eaten_percent >= due.into());
    if is_due && present.is_empty() {
        offered.0 += 1;
        let grade = (round.0 as usize).min(bonus.points.len()) - 1;
        commands.spawn((
            Bonus {
                ticks_left: bonus.ticks,
                tier: grade,
            },
            Position::centre_of(maze.bonus_tile),
        ));
    }
}

pub(crate) fn eat_or_expire(
    mut commands: Commands,
    (rules, tempo, flock): (Res<MazeRules>, Res<RoundParams>, Res<ActivePlayers>),
    ducks: Query<(&Position, &Seat)>,
    bonus: Single<(Entity, &Position, &mut Bonus)>,
    mut eaten: MessageWriter<BonusEaten>,
) {
    let (entity, &at, mut bonus) = bonus.into_inner();
    bonus.ticks_left = bonus.ticks_left.saturating_sub(1);
    let eater = ducks
        .iter_many(&flock.0)
        .find(|&(&duck, _)| can_eat_at(duck, at.tile()));
    if let (Some(prices), Some((_, &by))) = (&rules.bonus, eater) {
        eaten.write(BonusEaten {
            position: at,
            points: entry_or_last(&prices.points, bonus.tier) * tempo.multiplier,
            seat: by,
        });
    }
    if eater.is_some() || bonus.ticks_left == 0 {
        commands.entity(entity).despawn();
    }
}
