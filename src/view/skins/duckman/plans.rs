//! For practice: each hunter's target and the path that it would take there.

use bevy::prelude::*;

use super::shows;
use crate::{
    games::duckman::{
        enemies::{Enemy, ReleaseTimer},
        hunters::{Aim, Hunter, upcoming_tile},
        maze::Maze,
        routes::Routes,
    },
    grid::{
        motion::Desired,
        space::{Direction, Position},
    },
    view::canvas::{Canvas, Layer, Picture, centre},
};

const LONGEST_PATH: usize = 60;
const LONGEST_FLIGHT: usize = 6;

type Plan<'a> = (
    &'a Enemy,
    &'a Hunter,
    &'a Position,
    &'a Direction,
    &'a Desired,
    &'a ReleaseTimer,
);

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    hunters: Query<Plan>,
    mut routes: Local<Routes>,
) {
    if shows::hides_maze(canvas) {
        return;
    }
    routes.prepare(&maze, hunters.iter().map(|(_, hunter, ..)| hunter.aim));
    for (enemy, hunter, &position, &facing, desired, _) in
        hunters.iter().filter(|plan| plan.5.is_over())
    {
        let tint = canvas.theme.accent(enemy.kind as usize);
        // Each keeps to its own side of a corridor, so that shared stretches show every path.
        let lane = Vec2::splat((enemy.kind as usize as f32 - 1.5) * 0.2);
        let (target, steps) = match hunter.aim {
            Aim::Reach(tile) | Aim::Charge(tile) | Aim::GoHome(tile) => (Some(tile), LONGEST_PATH),
            Aim::Flee(_) => (None, LONGEST_FLIGHT),
            Aim::LeaveTheBox => continue,
        };
        let (mut tile, mut way) = (upcoming_tile(&maze, position, facing), Some(desired.0));
        for _ in 0..steps {
            let Some(onward) = way.filter(|_| Some(tile) != target && maze.ground.contains(tile))
            else {
                break;
            };
            let arrow = canvas.stamp(Layer::Things, Picture::DISC.plus(7), centre(tile) + lane);
            arrow
                .size(0.4)
                .turn(onward.step().as_vec2().to_angle())
                .tint(tint);
            tile = maze.ground.neighbour(tile, onward);
            way = routes.exit(&maze, hunter.aim, tile, Some(onward.opposite()));
        }
        if let Some(target) = target {
            canvas
                .stamp(Layer::Effects, Picture::RETICLE, centre(target) + lane)
                .size(1.2)
                .tint(tint);
        }
    }
}
