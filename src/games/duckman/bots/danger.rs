//! Predicting how soon an enemy could harm the duck on each tile.

use bevy::{ecs::query::QueryData, prelude::*};

use super::safe_paths::{HORIZON, TravelTime};
use crate::{
    games::duckman::{
        ai::arcade::ArcadeAi,
        components::{Edible, ReleaseTimer},
        maze::{Maze, MoverKind},
        rules::RoundParams,
    },
    grid::space::{
        direction::Direction,
        map::Grid,
        position::{Position, TILE},
    },
};

/// What a player can see of an enemy. Bots use nothing else, so they know no more than a player.
#[derive(QueryData)]
pub(crate) struct VisibleEnemy {
    pub position: &'static Position,
    pub edible: &'static Edible,
    facing: &'static Direction,
    release: &'static ReleaseTimer,
    arcade_ai: Option<&'static ArcadeAi>,
}

impl VisibleEnemyItem<'_, '_> {
    /// Returns whether the enemy has been eaten and is on its way home, and so is harmless.
    pub(crate) fn is_returning_home(&self) -> bool {
        self.arcade_ai.is_some_and(ArcadeAi::is_returning_home)
    }

    pub(super) fn has_arcade_ai(&self) -> bool {
        self.arcade_ai.is_some()
    }
}

/// Lowers each tile's `danger` to the earliest time at which `enemy` could harm the duck there.
pub(crate) fn mark_danger(
    danger: &mut Grid<TravelTime>,
    maze: &Maze,
    params: RoundParams,
    enemy: &VisibleEnemyItem,
) {
    let time_to_cover = |distance: i32| distance * params.duck_speed / params.enemy_speed;
    let ticks_to_time = |ticks: u32| {
        (ticks as i32)
            .saturating_mul(params.duck_speed)
            .min(HORIZON)
    };
    let position = *enemy.position;
    let harmless_until = ticks_to_time(enemy.edible.0);
    danger[position.tile()] = danger[position.tile()].min(harmless_until);

    // The search starts at the next centre where the enemy can turn.
    let upcoming = maze.upcoming_tile(position, *enemy.facing);
    let first_tile = if maze.can_stand_on(upcoming, MoverKind::Enemy) {
        upcoming
    } else {
        position.tile()
    };
    let to_first_tile = maze
        .terrain
        .offset(position, Position::centre_of(first_tile));
    let first_time =
        ticks_to_time(enemy.release.0) + time_to_cover(to_first_tile.abs().element_sum());

    let mut queue = vec![(first_tile, *enemy.facing, first_time)];
    let mut seen = maze.terrain.filled(false);
    let mut head = 0;
    while let Some(&(tile, heading, time)) = queue.get(head)
        && time < HORIZON
    {
        head += 1;
        danger[tile] = danger[tile].min(time.max(harmless_until));
        // Enemies turn back only in dead ends.
        let onward = [heading, heading.turned_left(), heading.turned_right()];
        let is_dead_end = !onward
            .iter()
            .any(|&direction| maze.can_step(tile, direction, MoverKind::Enemy));
        let way_back = is_dead_end.then(|| heading.opposite());
        for direction in onward.into_iter().chain(way_back) {
            if let Some(next) = maze.step(tile, direction, MoverKind::Enemy)
                && !seen[next]
            {
                seen[next] = true;
                queue.push((next, direction, time + time_to_cover(TILE)));
            }
        }
    }
}
