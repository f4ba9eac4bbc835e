//! Draws a course in the level editor: one half, with the middle on its right.

use bevy::prelude::*;

use super::sprites::SLEEPERS;
use crate::{
    games::duckman::{
        components::EnemyKind,
        level::look::MazeLook,
        maze::Maze,
        modes::overflow::{components::Punctuation, editor::half_width},
    },
    grid::editor::draft::{Draft, DraftMap},
    view::{
        assets::Icon,
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::{
            duckman::{
                editor::draw_enemy,
                maze::{draw_walls, tiles},
                part_sprites::CLOCK,
                sprites::{EGG, SPRITE_SIZE},
            },
            skin::EditorSkin,
        },
        theme::TEXT,
    },
};

pub(super) const EDITOR_SKIN: EditorSkin = EditorSkin {
    draw: draw_draft,
    palette_icon,
};

fn draw_draft(draft: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    let maze = Maze::from_draft_walls(map, MazeLook::from_values(&draft.values));
    draw_walls(canvas, &maze, 0.0);
    for tile in canvas.visible_tiles() {
        let centre = tile_centre(tile);
        match map.cells.get(tile) {
            Some('G') => draw_enemy(canvas, EnemyKind::Chase, tile),
            Some(&symbol @ ('z' | 'Z')) => {
                let sprite = palette_icon(symbol).sprite;
                canvas
                    .draw_sprite(Layer::Objects, sprite, centre)
                    .size(SPRITE_SIZE);
            }
            Some('O') => {
                canvas.draw_sprite(Layer::Objects, EGG, centre).size(1.5);
                canvas.draw_sprite(Layer::Faces, CLOCK, centre).size(0.6);
            }
            Some(&symbol) => tiles::draw_in_editor(canvas, tile, symbol),
            None => {}
        }
    }

    let size = map.size().as_vec2();
    let split = half_width(draft) as f32;
    let middle = Rect::new(split, 0.0, size.x, size.y);
    canvas.fill_rect(Layer::Overlay, middle, TEXT.with_alpha(0.03));
    let divider = Rect::new(split - 0.03, 0.0, split + 0.03, size.y);
    canvas.fill_rect(Layer::Overlay, divider, TEXT.with_alpha(0.4));
    for (label, x) in [("Half", split / 2.0), ("Middle", middle.center().x)] {
        canvas.draw_text(label, Vec2::new(x, size.y - 0.5), 0.7, TEXT);
    }
}

fn palette_icon(symbol: char) -> Icon {
    match symbol {
        'z' => Icon::new(SLEEPERS),
        'Z' => Icon::new(SLEEPERS.offset(Punctuation::CARRIER.0)),
        'O' => Icon::new(CLOCK),
        _ => tiles::palette_icon(symbol),
    }
}
