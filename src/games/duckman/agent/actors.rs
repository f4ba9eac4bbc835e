//! Where the ducks and the enemies are, and which actions they can take.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        ai::enemy_keys::{SteerableEnemy, SteerableEnemyItem},
        components::Edible,
        maze::{Maze, MoverKind},
        mechanics::{coop::CoopStats, devices::dash_pads::Dash},
        resources::{EnemyOrder, Lives},
        stats::PlayStats,
    },
    grid::{
        agent::{
            action::ActionSet,
            spec::{EnemyInfo, PlayerInfo, StepSize},
        },
        sim::seats::Seat,
        space::{direction::Direction, movement::TurnRule, position::Position},
    },
};

pub(in crate::games::duckman) fn player_info(
    In((seat, step)): In<(Seat, StepSize)>,
    maze: Res<Maze>,
    lives: Option<Res<Lives>>,
    stats: Option<Res<PlayStats>>,
    coop_stats: Option<Res<CoopStats>>,
    ducks: Query<(&Seat, &Position, &Direction, &TurnRule, Option<&Dash>)>,
) -> PlayerInfo {
    let (_, &position, &facing, &turn_rule, dash) = ducks
        .iter()
        .find(|(other, ..)| **other == seat)
        .expect("every seat in play has a duck");
    let can_leave = |tile, direction| maze.can_step(tile, direction, MoverKind::Duck);
    let actions = ActionSet::directions(|direction| match step {
        _ if dash.is_some_and(|dash| dash.is_dashing()) && can_leave(position.tile(), facing) => {
            direction == facing
        }
        StepSize::Tile => can_leave(position.tile(), direction),
        StepSize::Ticks(_) => is_key_useful(&maze, position, facing, turn_rule, direction),
    });
    let catches = match coop_stats {
        Some(coop_stats) => coop_stats.0[seat.0].catches,
        None => stats.map_or(0, |stats| stats.lives_lost.len()),
    };
    PlayerInfo {
        position,
        facing,
        actions,
        lives: lives.map_or(1, |lives| lives.0),
        catches,
        is_out: false,
    }
}

/// Returns whether a held key takes effect at the next centre, or by a late turn at the last one.
pub(in crate::games::duckman) fn is_key_useful(
    maze: &Maze,
    position: Position,
    facing: Direction,
    turn_rule: TurnRule,
    key: Direction,
) -> bool {
    let can_leave = |tile| maze.can_step(tile, key, MoverKind::Duck);
    can_leave(maze.upcoming_tile(position, facing))
        || (key.is_perpendicular_to(facing)
            && turn_rule.allows_late_turn(position, facing)
            && can_leave(position.tile()))
}

pub(in crate::games::duckman) fn enemy_infos(
    maze: Res<Maze>,
    order: Res<EnemyOrder>,
    enemies: Query<(SteerableEnemy, &Edible)>,
) -> Vec<EnemyInfo> {
    let to_info = |(steerable, edible): (SteerableEnemyItem, &Edible)| EnemyInfo {
        index: steerable.enemy.index,
        kind: format!("{:?}", steerable.enemy.kind).to_lowercase(),
        position: *steerable.position,
        facing: *steerable.facing,
        edible_ticks: edible.0,
        release_ticks: steerable.release.0,
        is_dangerous: edible.0 == 0 && !steerable.is_returning_home(),
        actions: ActionSet::directions(|direction| steerable.obeys(&maze, direction)),
    };
    enemies.iter_many(&order.0).map(to_info).collect()
}
