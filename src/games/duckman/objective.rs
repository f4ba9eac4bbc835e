//! What wins a maze, and how much of that is left to do.
//!
//! A mode whose food comes back, such as Overflow, has no objective and leaves this plugin out.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Serialize;

pub(crate) use super::level::goal::Objective;
use super::{
    components::EnemyKind,
    level::{part_tiles, tiles},
    maze::Maze,
    messages::{FoodEaten, MazeCleared},
    system_sets::{MazeSystems, OnContact},
};
use crate::grid::sim::tick::TickCount;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        count_eaten_food
            .in_set(MazeSystems::AfterFood)
            .in_set(OnContact),
    );
}

impl Objective {
    /// Returns a maze's objective. If it has no `goal`, that is to eat its food, or else to hunt.
    pub(crate) fn for_maze(maze: &Maze) -> Self {
        if let Some(goal) = maze.goal {
            goal
        } else if tiles::food_tiles(maze).next().is_some() {
            Self::EatAllFood
        } else {
            Self::EatAllEnemies
        }
    }

    /// Returns how many targets the ducks must reach to complete this objective in `maze`.
    pub(super) fn count_targets(self, maze: &Maze) -> usize {
        let count = |symbol| maze.tiles_with(symbol).count();
        match self {
            Self::ReachExit => count(part_tiles::KEY) + count(part_tiles::DUCKLING) + 1,
            Self::Rescue => count(part_tiles::DUCKLING),
            Self::KnockOut(number) | Self::Survive(number) => number.into(),
            Self::CatchThieves => maze.count_enemies(EnemyKind::Thief),
            Self::BeatBoss => maze.boss.as_ref().map_or(0, |boss| boss.hits.into()),
            Self::EatAllFood => tiles::food_tiles(maze).count(),
            Self::EatAllEnemies => maze.enemies.len(),
        }
    }
}

/// How far the ducks are with the [`Objective`], counted in its targets, such as dots or ducklings.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct ObjectiveProgress {
    pub remaining: usize,
    pub total: usize,
    /// The tick on which a target was last reached, or else on which the maze appeared.
    pub last_progress_tick: usize,
}

impl ObjectiveProgress {
    pub(super) fn new(total: usize, tick: usize) -> Self {
        Self {
            remaining: total,
            total,
            last_progress_tick: tick,
        }
    }

    pub(crate) fn done(&self) -> usize {
        self.total - self.remaining
    }

    pub(super) fn is_complete(&self) -> bool {
        self.remaining == 0
    }

    pub(super) fn percent_done(&self) -> usize {
        self.done() * 100 / self.total
    }

    /// Counts one target as reached, and writes [`MazeCleared`] if it was the last.
    pub(super) fn advance(&mut self, tick: usize, maze_cleared: &mut MessageWriter<MazeCleared>) {
        // Two targets can be reached on one tick when only one is needed.
        if self.is_complete() {
            return;
        }
        self.remaining -= 1;
        self.last_progress_tick = tick;
        if self.is_complete() {
            maze_cleared.write(MazeCleared);
        }
    }
}

/// Lets a goal's system count its targets.
#[derive(SystemParam)]
pub(super) struct ObjectiveCounter<'w> {
    objective: Res<'w, Objective>,
    tick: Res<'w, TickCount>,
    progress: ResMut<'w, ObjectiveProgress>,
    maze_cleared: MessageWriter<'w, MazeCleared>,
}

impl ObjectiveCounter<'_> {
    /// Returns the current maze's objective. A level's mazes can each have a different one.
    pub(super) fn objective(&self) -> Objective {
        *self.objective
    }

    pub(super) fn progress(&self) -> &ObjectiveProgress {
        &self.progress
    }

    pub(super) fn advance(&mut self) {
        self.progress.advance(self.tick.0, &mut self.maze_cleared);
    }
}

fn count_eaten_food(mut food_eaten: MessageReader<FoodEaten>, mut counter: ObjectiveCounter) {
    for _ in food_eaten.read() {
        if counter.objective() == Objective::EatAllFood {
            counter.advance();
        }
    }
}
