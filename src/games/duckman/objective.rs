//! What wins a maze, and how much of that is left to do.
//!
//! A mode whose food comes back, such as Overflow, has no objective and leaves this plugin out.

use bevy::prelude::*;

use super::{
    level::tiles,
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

/// What the ducks must do to clear the current maze.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Objective {
    /// Eat every dot and egg.
    EatAllFood,
    /// Eat every enemy. Such a maze is called a hunt, and `mechanics/hunt.rs` has its systems.
    EatAllEnemies,
}

impl Objective {
    /// Returns the objective that follows from a maze's map: a maze with no food is a hunt.
    pub(super) fn for_maze(maze: &Maze) -> Self {
        if tiles::food_tiles(maze).next().is_some() {
            Self::EatAllFood
        } else {
            Self::EatAllEnemies
        }
    }

    /// Returns how many things the ducks must eat to complete this objective in `maze`.
    pub(super) fn count_targets(self, maze: &Maze) -> usize {
        match self {
            Self::EatAllFood => tiles::food_tiles(maze).count(),
            Self::EatAllEnemies => maze.enemies.len(),
        }
    }
}

/// How far the ducks are with the [`Objective`], counted in its targets: food or enemies.
#[derive(Resource, Clone)]
pub(crate) struct ObjectiveProgress {
    pub remaining: usize,
    pub total: usize,
    /// The tick on which a target was last eaten, or else on which the maze appeared.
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

    pub(super) fn is_complete(&self) -> bool {
        self.remaining == 0
    }

    pub(super) fn percent_done(&self) -> usize {
        (self.total - self.remaining) * 100 / self.total
    }

    /// Counts one target as eaten, and writes [`MazeCleared`] if it was the last.
    pub(super) fn advance(&mut self, tick: usize, maze_cleared: &mut MessageWriter<MazeCleared>) {
        self.remaining -= 1;
        self.last_progress_tick = tick;
        if self.is_complete() {
            maze_cleared.write(MazeCleared);
        }
    }
}

fn count_eaten_food(
    mut food_eaten: MessageReader<FoodEaten>,
    objective: Res<Objective>,
    tick: Res<TickCount>,
    mut progress: ResMut<ObjectiveProgress>,
    mut maze_cleared: MessageWriter<MazeCleared>,
) {
    if *objective != Objective::EatAllFood {
        return;
    }
    for _ in food_eaten.read() {
        progress.advance(tick.0, &mut maze_cleared);
    }
}
