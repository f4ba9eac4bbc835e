//! Statistics for the screens after a maze and after a game. No rule depends on them.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    maze::Maze,
    messages::{EnemyEaten, FoodEaten, PlayerCaught},
    resources::EnemyChain,
    system_sets::{MazeSystems, OnContact},
};
use crate::grid::sim::tick::{Round, TickCount};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        record_stats
            .in_set(MazeSystems::RecordStats)
            .in_set(OnContact),
    );
}

/// What has happened so far in this game.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct PlayStats {
    /// The counts for the whole game.
    pub game: EatenCounts,
    /// The counts since the current maze appeared.
    pub maze: EatenCounts,
    /// The score when the current maze appeared.
    pub score_before_maze: u64,
    pub lives_lost: Vec<LifeLost>,
}

impl PlayStats {
    /// Starts the counts for a new maze, which begins at `score`.
    pub(super) fn start_maze(&mut self, score: u64) {
        self.maze = default();
        self.score_before_maze = score;
    }
}

/// How much the ducks have eaten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct EatenCounts {
    /// Dots and eggs together.
    pub dots: u32,
    pub enemies: u32,
    /// The most enemies eaten on one egg.
    pub best_chain: u32,
}

/// When and where a life was lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct LifeLost {
    pub round: u32,
    pub tick: usize,
    pub tile: IVec2,
    pub maze_size: IVec2,
}

fn record_stats(
    mut food_eaten: MessageReader<FoodEaten>,
    mut enemy_eaten: MessageReader<EnemyEaten>,
    mut player_caught: MessageReader<PlayerCaught>,
    maze: Res<Maze>,
    chain: Res<EnemyChain>,
    round: Res<Round>,
    tick: Res<TickCount>,
    stats: ResMut<PlayStats>,
) {
    let stats = stats.into_inner();
    let dots = food_eaten.read().count() as u32;
    let enemies = enemy_eaten.read().count() as u32;
    for counts in [&mut stats.game, &mut stats.maze] {
        counts.dots += dots;
        counts.enemies += enemies;
        counts.best_chain = counts.best_chain.max(chain.0 as u32);
    }
    for caught in player_caught.read() {
        stats.lives_lost.push(LifeLost {
            round: round.0,
            tick: tick.0,
            tile: caught.position.tile(),
            maze_size: maze.terrain.size(),
        });
    }
}
