//! A practice aid that draws each Arcade enemy's target, and the path that it would take there.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        ai::{
            arcade::ArcadeAi,
            routes::{EnemyGoal, RouteCache},
        },
        components::{Enemy, ReleaseTimer},
        maze::Maze,
    },
    grid::space::{direction::Direction, movement::Desired, position::Position},
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, tile_centre},
    },
};

const MAX_PATH_TILES: usize = 60;
/// A fleeing enemy has no target, so only the start of its path is drawn.
const MAX_FLEEING_TILES: usize = 6;

pub(super) fn draw_enemy_paths(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    enemies: Query<(
        &Enemy,
        &ArcadeAi,
        &Position,
        &Direction,
        &Desired,
        &ReleaseTimer,
    )>,
    // A skin cannot change the game's own cache, so this system keeps another.
    mut routes: Local<RouteCache>,
) {
    routes.evict_stale(&maze, enemies.iter().map(|(_, ai, ..)| ai.goal));
    for (enemy, ai, &position, &facing, desired, release) in &enemies {
        if !release.is_over() {
            continue;
        }
        let (target, max_tiles) = match ai.goal {
            EnemyGoal::Reach(tile) | EnemyGoal::Charge(tile) | EnemyGoal::GoHome(tile) => {
                (Some(tile), MAX_PATH_TILES)
            }
            EnemyGoal::Flee(_) => (None, MAX_FLEEING_TILES),
            EnemyGoal::LeavePen => continue,
        };
        let colour = canvas.theme.accent(enemy.kind as usize);
        // Each kind has its own lane in a corridor, so that paths do not hide each other.
        let lane = Vec2::splat((enemy.kind as usize as f32 - 1.5) * 0.2);

        let mut tile = maze.upcoming_tile(position, facing);
        let mut direction = desired.0;
        for _ in 0..max_tiles {
            if Some(tile) == target || !maze.terrain.contains(tile) {
                break;
            }
            canvas
                .draw_sprite(
                    Layer::Objects,
                    SpriteId::ARROWHEAD,
                    tile_centre(tile) + lane,
                )
                .size(0.4)
                .rotate(direction.step().as_vec2().to_angle())
                .tint(colour);
            tile = maze.terrain.neighbour(tile, direction);
            match routes.choose_direction(&maze, ai.goal, tile, Some(direction.opposite())) {
                Some(next_direction) => direction = next_direction,
                None => break,
            }
        }
        if let Some(target) = target {
            canvas
                .draw_sprite(
                    Layer::Effects,
                    SpriteId::RETICLE,
                    tile_centre(target) + lane,
                )
                .size(1.2)
                .tint(colour);
        }
    }
}
