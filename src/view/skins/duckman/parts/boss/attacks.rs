//! Draws a boss's strikes and balls, and the warning that comes before each.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    games::duckman::{
        level::part_tiles::NEST,
        maze::{Maze, MazeTerrain},
        mechanics::boss::{
            ball::{Ball, bounces_off, lane},
            strikes::{STRIKE_TICKS, Strike},
        },
    },
    grid::space::{movement::PreviousPosition, position::Position},
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::{
            animation::drawn_position,
            part_sprites::{BALL, BLAST, STRIKE_WARNING},
            parts::effects::{DANGER, draw_lane, draw_streak},
        },
        theme::GOLD,
    },
};

/// Returns how much of a warning has passed, from 0 to 1.
fn readiness(maze: &Maze, warning_ticks_left: f32) -> f32 {
    let warning_ticks = maze.boss.as_ref().map_or(1, |boss| boss.warning_ticks);
    1.0 - warning_ticks_left / f32::from(warning_ticks.max(1))
}

pub(super) fn draw_strikes(InMut(canvas): InMut<Canvas>, maze: Res<Maze>, strikes: Query<&Strike>) {
    for strike in &strikes {
        let IRect { min, max } = strike.area;
        let area = Rect::from_corners(min.as_vec2(), max.as_vec2() + 1.0);
        let floor_tiles = (min.y..=max.y)
            .flat_map(|y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
            .filter(|&tile| maze.terrain[tile] != MazeTerrain::Wall);

        if strike.warning_ticks() > 0 {
            // A brighter band widens from the middle, and fills the area when the strike comes.
            let readiness = readiness(&maze, strike.warning_ticks() as f32);
            let band = area.inflate(-(1.0 - readiness) * area.half_size().min_element());
            canvas.fill_rect(Layer::GroundEffects, area, DANGER.with_alpha(0.14));
            canvas.fill_rect(Layer::GroundEffects, band, DANGER.with_alpha(0.22));
            // A sign would hide a device, which may be the way out.
            let is_bare = |&tile: &IVec2| {
                maze.terrain[tile] == MazeTerrain::Floor && maze.symbols[tile] != NEST
            };
            for tile in floor_tiles.filter(is_bare) {
                canvas.draw_sprite(Layer::GroundEffects, STRIKE_WARNING, tile_centre(tile));
            }
            continue;
        }
        let age = 1.0 - strike.ticks_left as f32 / f32::from(STRIKE_TICKS);
        canvas.fill_rect(
            Layer::GroundEffects,
            area,
            GOLD.with_alpha(0.6 * (1.0 - age)),
        );
        for tile in floor_tiles {
            canvas
                .draw_sprite(Layer::Objects, BLAST, tile_centre(tile))
                .size(1.5)
                .scale(0.7 + 0.3 * (PI * age).sin())
                .rotate(tile.element_sum() as f32 + age);
        }
    }
}

pub(super) fn draw_balls(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    balls: Query<(&Ball, &PreviousPosition, &Position)>,
) {
    for (ball, previous, &position) in &balls {
        let mut centre = drawn_position(&maze, previous, position, canvas.time);
        let readiness = readiness(&maze, ball.warning_ticks.into());
        if ball.is_returning {
            draw_streak(canvas, centre, ball.direction, GOLD);
        } else {
            // The lane ends at a shut turnstile, which shows that the tiles behind it are safe.
            let ahead: Vec<IVec2> = lane(&maze, position.tile(), ball.direction)
                .take_while(|&tile| !bounces_off(&maze, tile, ball.direction))
                .collect();
            draw_lane(canvas, &ahead, ball.direction, readiness);
        }
        if ball.warning_ticks > 0 {
            // The boss holds its ball out, and draws it back to bowl.
            centre += ball.direction.step().as_vec2() * 1.2 * (1.0 - readiness.powi(4));
        }
        canvas
            .draw_sprite(Layer::Effects, BALL, centre)
            .size(1.35)
            .rotate(-2.0 * centre.element_sum());
    }
}
