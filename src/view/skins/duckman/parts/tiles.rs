//! Finds the parts that a maze's map shows, both in the game and in the editor.

use bevy::prelude::*;

use super::{
    devices::{currents, doors, turnstiles},
    effects::{angle_of, draw_on_floor},
};
use crate::{
    games::duckman::{
        components::EnemyKind,
        level::part_tiles,
        maze::{Maze, MazeTerrain},
    },
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::part_sprites::{
            BLOCK, DASH_PAD, DASHED_SQUARE, DEN, DUCKLING_FRONT, FILLED_HOLE, GATE, GOLDEN_FEATHER,
            HOLE, KEY, LANDING_MARK, NEST, OPEN_EXIT, TURNSTILE_BASE,
        },
    },
};

/// Draws the parts that have no entity, and the fixed bases of those that have one.
pub(super) fn draw_fixed_parts(canvas: &mut Canvas, maze: &Maze) {
    for tile in canvas.visible_tiles() {
        let Some(&terrain) = maze.terrain.get(tile) else {
            continue;
        };
        draw_terrain(canvas, tile, terrain);
        match maze.symbols[tile] {
            part_tiles::NEST => {
                draw_on_floor(canvas, NEST, tile, 1.45);
            }
            part_tiles::BLOCK => {
                draw_on_floor(canvas, DASHED_SQUARE, tile, 1.2).tint(Color::WHITE.with_alpha(0.5));
            }
            _ => {}
        }
    }
    for &(kind, home) in maze.enemies.iter() {
        if kind == EnemyKind::Thief {
            draw_on_floor(canvas, DEN, home, 1.45);
        }
    }
}

fn draw_terrain(canvas: &mut Canvas, tile: IVec2, terrain: MazeTerrain) {
    match terrain {
        MazeTerrain::Turnstile { .. } => {
            draw_on_floor(canvas, TURNSTILE_BASE, tile, 1.4);
        }
        MazeTerrain::Gate(direction) => {
            let angle = angle_of(canvas, direction);
            draw_on_floor(canvas, GATE, tile, 1.3).rotate(angle);
        }
        MazeTerrain::DashPad => {
            draw_on_floor(canvas, DASH_PAD, tile, 1.25);
        }
        MazeTerrain::Hole => {
            draw_on_floor(canvas, HOLE, tile, 1.3);
        }
        MazeTerrain::FilledHole => {
            draw_on_floor(canvas, FILLED_HOLE, tile, 1.3);
        }
        MazeTerrain::Current(flow) => currents::draw_current(canvas, tile, flow),
        MazeTerrain::Whirlpool => currents::draw_whirlpool(canvas, tile),
        MazeTerrain::Switch(colour) => doors::draw_switch(canvas, tile, colour),
        MazeTerrain::ColouredDoor { colour, .. } => doors::draw_doorway(canvas, tile, colour),
        _ => {}
    }
}

/// Draws a draft's parts as they are when the maze starts, apart from its enemies.
pub(crate) fn draw_in_editor(canvas: &mut Canvas, maze: &Maze) {
    draw_fixed_parts(canvas, maze);
    for tile in canvas.visible_tiles() {
        match maze.terrain.get(tile) {
            Some(&MazeTerrain::Turnstile { is_vertical }) => {
                turnstiles::draw_bar(canvas, tile, is_vertical, 1.0);
            }
            Some(&MazeTerrain::ColouredDoor {
                colour,
                is_open: false,
            }) => doors::draw_door(canvas, tile, colour, 1.0),
            _ => {}
        }
        let sprite = match maze.symbols.get(tile).copied() {
            Some(part_tiles::BLOCK) => BLOCK,
            Some(part_tiles::DUCKLING) => DUCKLING_FRONT,
            Some(part_tiles::KEY) => KEY,
            Some(part_tiles::FEATHER) => GOLDEN_FEATHER,
            Some(part_tiles::EXIT) => OPEN_EXIT,
            Some(part_tiles::BOSS_STOP) => LANDING_MARK,
            _ => continue,
        };
        canvas
            .draw_sprite(Layer::Objects, sprite, tile_centre(tile))
            .size(1.2);
    }
}
