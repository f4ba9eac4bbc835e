//! What these enemies share: they stop exactly on each tile's centre, and choose their way there.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::{
    games::duckman::{
        components::{Edible, Enemy, EnemyKind, ReleaseTimer},
        maze::Maze,
        mechanics::part::any_maze,
    },
    grid::space::{
        direction::Direction,
        movement::{Desired, Speed},
        position::{Position, TILE},
    },
};

/// Returns whether any maze of the level has an enemy of this kind.
pub(super) fn level_has_enemy(app: &App, kind: EnemyKind) -> bool {
    any_maze(app, |maze| maze.count_enemies(kind) > 0)
}

/// The components through which a system steers an enemy.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct SteeredEnemy {
    pub enemy: &'static mut Enemy,
    pub position: &'static Position,
    pub facing: &'static Direction,
    pub edible: &'static Edible,
    pub release: &'static ReleaseTimer,
    pub desired: &'static mut Desired,
    pub speed: &'static mut Speed,
}

impl SteeredEnemyItem<'_, '_> {
    pub(super) fn is_at_centre(&self) -> bool {
        self.position.offset_from_centre() == IVec2::ZERO
    }

    /// Moves the enemy at `speed` on this tick, but no further than the next centre.
    pub(super) fn walk(&mut self, speed: i32) {
        let to_next_centre = TILE - self.position.past_centre(*self.facing).rem_euclid(TILE);
        self.speed.0 = speed.max(1).min(to_next_centre);
    }

    pub(super) fn stand_still(&mut self) {
        self.speed.0 = 0;
    }

    /// Returns each direction in which the enemy can leave its tile, and the tile that it leads to.
    pub(super) fn exits(&self, maze: &Maze) -> Vec<(Direction, IVec2)> {
        let tile = self.position.tile();
        let mover = self.enemy.kind.mover_kind();
        Direction::ALL
            .into_iter()
            .filter_map(|direction| Some((direction, maze.step(tile, direction, mover)?)))
            .collect()
    }

    /// Turns the enemy to the exit whose tile has the lowest `cost`. It turns back only if that is
    /// better than every other way.
    pub(super) fn turn_to_best_exit(&mut self, maze: &Maze, cost: impl Fn(IVec2) -> i64) {
        let back = self.facing.opposite();
        let exits = self.exits(maze).into_iter();
        if let Some((direction, _)) = exits.min_by_key(|&(way, tile)| (cost(tile), way == back)) {
            self.desired.0 = direction;
        }
    }

    /// Turns the enemy to the exit nearest `target` as the crow flies, but back only in a dead end.
    pub(super) fn turn_towards(&mut self, maze: &Maze, target: IVec2) {
        let back = self.facing.opposite();
        let exits = self.exits(maze).into_iter();
        let best = exits.min_by_key(|&(way, tile)| (way == back, tile.distance_squared(target)));
        self.desired.0 = best.map_or(back, |(direction, _)| direction);
    }

    /// Turns the enemy to a random exit. It turns back only in a dead end.
    pub(super) fn turn_at_random(&mut self, maze: &Maze) {
        let back = self.facing.opposite();
        let mut exits = self.exits(maze);
        exits.retain(|&(direction, _)| direction != back);
        self.desired.0 = match exits.len() {
            0 => back,
            count => exits[self.enemy.rng.next_below(count)].0,
        };
    }
}
