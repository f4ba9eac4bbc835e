//! A maze in the editor.

use super::{BODIES, BONUSES, DOOR, DOT, DUCK, EGG, EYES, SPRITE_SIZE, enemy_icon, maze};
use crate::{
    games::duckman::{enemies::EnemyKind, maze::Maze},
    grid::editor::draft::{Draft, DraftMap},
    view::rendering::{
        canvas::{Canvas, Icon, Layer, SpriteId, tile_centre},
        editor_view::{EditorSkin, tools},
    },
};

pub(super) const SKETCHING: EditorSkin = EditorSkin {
    draw,
    palette_icon: icon,
};

fn icon(symbol: char) -> Icon {
    Icon::new(match symbol {
        '%' => tools::WALL,
        '.' => DOT,
        'o' => EGG,
        'P' => DUCK,
        'G' => return enemy_icon(EnemyKind::Chase),
        '-' => DOOR,
        '~' => tools::WAVES,
        '$' => BONUSES,
        '1'..='9' => SpriteId::glyph(symbol),
        _ => tools::FLOOR,
    })
}

fn draw(draft: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    let maze = Maze::from_draft(draft, map);
    maze::draw_walls(canvas, &maze, 0.0);
    let painted = canvas
        .visible_tiles()
        .filter_map(|tile| Some((tile, *map.cells.get(tile)?)));
    for (tile, symbol) in painted.chain(maze.duck_starts.iter().map(|&tile| (tile, 'P'))) {
        let (layer, size) = match symbol {
            '%' | ' ' | '-' | 'G' => continue,
            'P' => (Layer::Player, SPRITE_SIZE),
            'o' => (Layer::Objects, 1.5),
            '.' | '$' => (Layer::Objects, SPRITE_SIZE),
            _ => (Layer::Objects, 0.7),
        };
        canvas
            .draw_sprite(layer, icon(symbol).sprite, tile_centre(tile))
            .size(size);
    }
    let in_view = canvas.visible_area.inflate(1.0);
    for &(kind, home) in maze
        .enemies
        .iter()
        .filter(|&&(_, home)| in_view.contains(tile_centre(home)))
    {
        let colour = canvas.theme.accent(kind as usize);
        canvas
            .draw_sprite(
                Layer::Enemies,
                BODIES.offset(2 * kind as usize),
                tile_centre(home),
            )
            .size(SPRITE_SIZE)
            .tint(colour);
        canvas
            .draw_sprite(Layer::Faces, EYES, tile_centre(home))
            .size(SPRITE_SIZE);
    }
}
