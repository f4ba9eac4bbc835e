//! For practice: each hunter's target and the path that it would take there.

use bevy::prelude::*;

use super::overlays;
use crate::{
    games::duckman::{
        ai::{
            arcade::ArcadeAi,
            routes::{EnemyGoal, RouteCache},
        },
        components::{Enemy, ReleaseTimer},
        maze::Maze,
    },
    grid::space::{
        movement::Desired,
        position::{Direction, Position},
    },
    view::rendering::canvas::{Canvas, Layer, SpriteId, tile_centre},
};

const LONGEST_PATH: usize = 60;
const LONGEST_FLIGHT: usize = 6;

type EnemyPathData<'a> = (
    &'a Enemy,
    &'a ArcadeAi,
    &'a Position,
    &'a Direction,
    &'a Desired,
    &'a ReleaseTimer,
);

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    hunters: Query<EnemyPathData>,
    mut routes: Local<RouteCache>,
) {
    if overlays::hides_maze(canvas) {
        return;
    }
    routes.evict_stale(&maze, hunters.iter().map(|(_, hunter, ..)| hunter.goal));
    for (enemy, hunter, &position, &facing, desired, _) in
        hunters.iter().filter(|plan| plan.5.is_over())
    {
        let tint = canvas.theme.accent(enemy.kind as usize);
        // Each keeps to its own side of a corridor, so that shared stretches show every path.
        let lane = Vec2::splat((enemy.kind as usize as f32 - 1.5) * 0.2);
        let (target, steps) = match hunter.goal {
            EnemyGoal::Reach(tile) | EnemyGoal::Charge(tile) | EnemyGoal::GoHome(tile) => {
                (Some(tile), LONGEST_PATH)
            }
            EnemyGoal::Flee(_) => (None, LONGEST_FLIGHT),
            EnemyGoal::LeavePen => continue,
        };
        let (mut tile, mut way) = (maze.upcoming_tile(position, facing), Some(desired.0));
        for _ in 0..steps {
            let Some(onward) = way.filter(|_| Some(tile) != target && maze.terrain.contains(tile))
            else {
                break;
            };
            let arrow = canvas.draw_sprite(
                Layer::Objects,
                SpriteId::DISC.offset(7),
                tile_centre(tile) + lane,
            );
            arrow
                .size(0.4)
                .rotate(onward.step().as_vec2().to_angle())
                .tint(tint);
            tile = maze.terrain.neighbour(tile, onward);
            way = routes.choose_direction(&maze, hunter.goal, tile, Some(onward.opposite()));
        }
        if let Some(target) = target {
            canvas
                .draw_sprite(
                    Layer::Effects,
                    SpriteId::RETICLE,
                    tile_centre(target) + lane,
                )
                .size(1.2)
                .tint(tint);
        }
    }
}
