//! The ball that a boss rolls down a lane. A turnstile across the lane bounces it back.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        maze::{Maze, MazeTerrain, MoverKind},
        mechanics::events::{PartEvent, PartEventKind},
    },
    grid::space::{direction::Direction, position::Position},
};

/// A ball's speed, which divides a tile so that the ball reaches every centre exactly.
pub(crate) const BALL_SPEED: i32 = 20;
/// A ball catches any duck that is closer than this on both axes.
pub(crate) const BALL_RANGE: i32 = 60;

/// A boss's ball, which also has a `Position`.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Ball {
    pub direction: Direction,
    /// The ticks until the ball starts to roll. Until then it only shows its lane.
    pub warning_ticks: u16,
    /// Whether the ball has bounced. It is then harmless to ducks, and hits the boss.
    pub is_returning: bool,
}

impl Ball {
    pub(crate) fn is_harmful(&self) -> bool {
        self.warning_ticks == 0 && !self.is_returning
    }
}

/// Returns the tiles from `tile` to the first wall or edge in `direction`, without `tile` itself.
pub(crate) fn lane(maze: &Maze, tile: IVec2, direction: Direction) -> impl Iterator<Item = IVec2> {
    (1..)
        .map(move |steps| tile + direction.step() * steps)
        .take_while(|&tile| {
            maze.terrain
                .get(tile)
                .is_some_and(|&it| it != MazeTerrain::Wall)
        })
}

/// Returns the direction of the longest lane from `stop`, down which the boss rolls its ball.
pub(crate) fn lane_direction(maze: &Maze, stop: IVec2) -> Direction {
    Direction::ALL
        .into_iter()
        .max_by_key(|&direction| lane(maze, stop, direction).count())
        .unwrap_or(Direction::Down)
}

/// Returns whether `tile` has a turnstile that bounces a ball which rolls in `direction`.
pub(crate) fn bounces_off(maze: &Maze, tile: IVec2, direction: Direction) -> bool {
    let is_vertical = !direction.is_vertical();
    maze.terrain.get(tile) == Some(&MazeTerrain::Turnstile { is_vertical })
}

/// Returns whether a ball that is rolled from `stop` now would bounce.
pub(crate) fn would_bounce(maze: &Maze, stop: IVec2) -> bool {
    let direction = lane_direction(maze, stop);
    lane(maze, stop, direction).any(|tile| bounces_off(maze, tile, direction))
}

pub(super) fn roll_balls(
    mut commands: Commands,
    maze: Res<Maze>,
    mut balls: Query<(Entity, &mut Ball, &mut Position)>,
    mut events: MessageWriter<PartEvent>,
) {
    for (entity, mut ball, mut position) in &mut balls {
        if ball.warning_ticks > 0 {
            ball.warning_ticks -= 1;
            if ball.warning_ticks == 0 {
                events.write(PartEventKind::BossStruck.at(*position));
            }
            continue;
        }
        if *position == position.snapped() {
            let next = position.tile() + ball.direction.step();
            if !ball.is_returning && bounces_off(&maze, next, ball.direction) {
                ball.direction = ball.direction.opposite();
                ball.is_returning = true;
                events.write(PartEventKind::BallBounced.at(*position));
            } else if !maze.can_stand_on(next, MoverKind::Block) {
                commands.entity(entity).despawn();
                continue;
            }
        }
        *position = position.moved(ball.direction, BALL_SPEED);
    }
}
