//! Where the ducks and the enemies are, and which actions they can take.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        ai::enemy_keys::SteerableEnemy,
        components::Edible,
        maze::{Maze, MoverKind},
        mechanics::devices::dash_pads::Dash,
        resources::{EnemyOrder, Lives},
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
    ducks: Query<(&Seat, &Position, &Direction, Option<&Dash>)>,
) -> PlayerInfo {
    let (_, &position, &facing, dash) = ducks
        .iter()
        .find(|(other, ..)| **other == seat)
        .expect("every seat in play has a duck");
    let can_leave = |tile, direction| maze.can_step(tile, direction, MoverKind::Duck);
    let actions = ActionSet::directions(|direction| match step {
        _ if dash.is_some_and(|dash| dash.is_dashing()) && can_leave(position.tile(), facing) => {
            direction == facing
        }
        StepSize::Tile => can_leave(position.tile(), direction),
        // A held key takes effect at the next centre, so that is the tile to ask about.
        StepSize::Ticks(_) => can_leave(maze.upcoming_tile(position, facing), direction),
    });
    PlayerInfo {
        position,
        facing,
        actions,
        lives: lives.map_or(1, |lives| lives.0),
        is_out: false,
    }
}

pub(in crate::games::duckman) fn enemy_infos(
    maze: Res<Maze>,
    order: Res<EnemyOrder>,
    enemies: Query<(SteerableEnemy, &Position, &Edible, &TurnRule)>,
) -> Vec<EnemyInfo> {
    let mut infos = Vec::new();
    for (steerable, &position, edible, turn_rule) in enemies.iter_many(&order.0) {
        let facing = *steerable.facing;
        let kind = steerable.enemy.kind;
        // Under Classic's rule, the tick that ended near a centre was the one to turn there.
        let has_had_its_turn = matches!(turn_rule, TurnRule::Centred { .. })
            && turn_rule.is_centred(position)
            && !steerable.stopped.0;
        let next_tile = maze.step(position.tile(), facing, kind.mover_kind());
        let turning_tile = match next_tile {
            Some(next) if has_had_its_turn || position.past_centre(facing) > 0 => next,
            _ => position.tile(),
        };
        infos.push(EnemyInfo {
            index: steerable.enemy.index,
            kind: format!("{kind:?}").to_lowercase(),
            position,
            facing,
            edible_ticks: edible.0,
            release_ticks: steerable.release.0,
            is_dangerous: edible.0 == 0 && !steerable.is_returning_home(),
            actions: ActionSet::directions(|direction| {
                steerable.obeys(direction)
                    && maze.can_step(turning_tile, direction, kind.mover_kind())
            }),
        });
    }
    infos
}
