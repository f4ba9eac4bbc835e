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
    grid::space::direction::Direction,
    view::{
        assets::{Icon, SpriteId},
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::part_sprites::{
            BLOCK, CURRENT_ARROW, DASH_PAD, DASHED_SQUARE, DEN, DOORWAYS, DUCKLING_FRONT,
            FILLED_HOLE, GATE, GOLDEN_FEATHER, HOLE, KEY, LANDING_MARK, NEST, OPEN_EXIT,
            SHUT_DOORS, SWITCHES, TURNSTILE_BAR, TURNSTILE_BASE, WATER, WHIRLPOOL,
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
        let Some(sprite) = maze.symbols.get(tile).copied().and_then(item_sprite) else {
            continue;
        };
        canvas
            .draw_sprite(Layer::Objects, sprite, tile_centre(tile))
            .size(1.2);
    }
}

/// Returns the sprite of a part that lies on the floor, and is no terrain of its own.
fn item_sprite(symbol: char) -> Option<SpriteId> {
    Some(match symbol {
        part_tiles::BLOCK => BLOCK,
        part_tiles::DUCKLING => DUCKLING_FRONT,
        part_tiles::KEY => KEY,
        part_tiles::FEATHER => GOLDEN_FEATHER,
        part_tiles::EXIT => OPEN_EXIT,
        part_tiles::BOSS_STOP => LANDING_MARK,
        _ => return None,
    })
}

/// Returns a part's picture for the editor's palette, if it has one.
pub(crate) fn palette_icon(symbol: char) -> Option<Icon> {
    // These sprites point right.
    let pointing = |icon: Icon, direction: Direction| Icon {
        quarter_turns: direction.turned_left() as u8,
        ..icon
    };
    let (_, terrain) = part_tiles::find_part(symbol)?;
    Some(match terrain {
        MazeTerrain::Turnstile { is_vertical } => Icon {
            quarter_turns: is_vertical.into(),
            ..Icon::new(TURNSTILE_BASE).with_face(TURNSTILE_BAR)
        },
        MazeTerrain::Gate(direction) => pointing(Icon::new(GATE), direction),
        MazeTerrain::Current(flow) => pointing(Icon::new(WATER).with_face(CURRENT_ARROW), flow),
        MazeTerrain::Whirlpool => Icon::new(WATER).with_face(WHIRLPOOL),
        MazeTerrain::DashPad => Icon::new(DASH_PAD),
        MazeTerrain::Hole => Icon::new(HOLE),
        MazeTerrain::Switch(colour) => Icon::new(SWITCHES.offset(colour as usize)),
        MazeTerrain::ColouredDoor { colour, is_open } => {
            let first = if is_open { DOORWAYS } else { SHUT_DOORS };
            Icon::new(first.offset(colour as usize))
        }
        _ if symbol == part_tiles::NEST => Icon::new(NEST),
        _ => Icon::new(item_sprite(symbol)?),
    })
}
