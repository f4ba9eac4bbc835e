//! How each tile of a maze looks: in the game, on the editor's map and in the editor's palette.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::backdrop::MazeBackdrop;
use crate::{
    games::duckman::{
        components::EnemyKind,
        level::{part_tiles, tiles},
        maze::{Maze, MazeTerrain},
    },
    view::{
        assets::{Icon, SpriteId, editor_sprites},
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::sprites::{BONUSES, DOOR, DOT, DUCK, EGG, SPRITE_SIZE, enemy_icon},
    },
};

const DOOR_TINT: Color = Color::srgb(1.0, 0.78, 0.86);

/// Draws the terrain that lies between the walls, both in the game and in the editor.
pub(crate) fn draw_terrain(canvas: &mut Canvas, maze: &Maze, backdrop: &MazeBackdrop) {
    for tile in canvas.visible_tiles() {
        // `walls.rs` draws the walls and `parts` draws the devices. A tunnel looks like floor.
        if maze.terrain.get(tile) == Some(&MazeTerrain::Door) {
            draw_door(canvas, tile, backdrop);
        }
    }
    // An enemy whose home is in a wall comes out through a small door at the top.
    for &(_, home) in maze.enemies.iter() {
        if backdrop.is_wall(home) {
            canvas
                .draw_sprite(Layer::Objects, DOOR, tile_centre(home) + Vec2::Y * 0.33)
                .size(1.3)
                .tint(DOOR_TINT);
        }
    }
}

fn draw_door(canvas: &mut Canvas, tile: IVec2, backdrop: &MazeBackdrop) {
    let is_upright = backdrop.is_wall(tile + IVec2::Y) && backdrop.is_wall(tile - IVec2::Y);
    let rotation = if is_upright != canvas.is_transposed {
        FRAC_PI_2
    } else {
        0.0
    };
    canvas
        .draw_sprite(Layer::Objects, DOOR, tile_centre(tile))
        .size(1.8)
        .rotate(rotation)
        .tint(DOOR_TINT);
}

/// Returns a tile's icon for the editor's palette. A tile with no sprite is shown as its symbol.
pub(crate) fn palette_icon(symbol: char) -> Icon {
    Icon::new(match symbol {
        tiles::WALL => editor_sprites::WALL,
        tiles::DOT => DOT,
        tiles::EGG => EGG,
        tiles::FLOOR => editor_sprites::FLOOR,
        tiles::DUCK => DUCK,
        tiles::ENEMY => return enemy_icon(EnemyKind::Chase),
        tiles::DOOR => DOOR,
        tiles::TUNNEL => editor_sprites::WAVES,
        tiles::BONUS => BONUSES,
        _ => SpriteId::glyph(symbol),
    })
}

/// Draws a tile's icon on the editor's map, unless the tile can already be seen there.
pub(crate) fn draw_in_editor(canvas: &mut Canvas, tile: IVec2, symbol: char) {
    let (layer, size) = match symbol {
        tiles::WALL | tiles::FLOOR | tiles::DOOR | tiles::ENEMY => return,
        tiles::DUCK => (Layer::Player, SPRITE_SIZE),
        tiles::EGG => (Layer::Objects, 1.5),
        tiles::DOT | tiles::BONUS => (Layer::Objects, SPRITE_SIZE),
        // `parts` draws its own tiles, and enemies come from the maze.
        _ if part_tiles::find_part(symbol).is_some() => return,
        _ if part_tiles::enemy_kind_of(symbol).is_some() => return,
        _ => (Layer::Objects, 0.7),
    };
    canvas
        .draw_sprite(layer, palette_icon(symbol).sprite, tile_centre(tile))
        .size(size);
}
