//! Counting what has happened, for the tally after a maze and the results after a game. No rule reads it.

use bevy::prelude::*;

use super::{
    collisions::{EnemyChain, EnemyEaten, FoodEaten, PlayerCaught},
    maze::Maze,
};
use crate::grid::sim::tick::{Round, TickCount};

#[derive(Resource, Clone, Default)]
pub(crate) struct PlayStats {
    pub game: EatenCounts,
    /// Since the present maze appeared.
    pub maze: EatenCounts,
    /// The score when the present maze appeared.
    pub score_before_maze: u64,
    pub lives_lost: Vec<LifeLost>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct EatenCounts {
    /// An egg counts as a dot.
    pub dots: u32,
    pub enemies: u32,
    /// The most enemies eaten on one egg.
    pub best_chain: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LifeLost {
    pub round: u32,
    pub tick: usize,
    pub tile: IVec2,
    pub maze_size: IVec2,
}

pub(super) fn count(
    mut tally: ResMut<PlayStats>,
    (mut food, mut enemies): (MessageReader<FoodEaten>, MessageReader<EnemyEaten>),
    mut caught: MessageReader<PlayerCaught>,
    (maze_in_play, in_a_row, round, tick): (Res<Maze>, Res<EnemyChain>, Res<Round>, Res<TickCount>),
) {
    let (dots, enemies) = (food.read().count(), enemies.read().count());
    let PlayStats {
        game,
        maze,
        lives_lost,
        ..
    } = &mut *tally;
    for counts in [game, maze] {
        counts.dots += dots as u32;
        counts.enemies += enemies as u32;
        counts.best_chain = counts.best_chain.max(in_a_row.0 as u32);
    }
    let (round, tick, maze_size) = (round.0, tick.0, maze_in_play.terrain.size());
    lives_lost.extend(caught.read().map(|caught| LifeLost {
        round,
        tick,
        tile: caught.position.tile(),
        maze_size,
    }));
}
