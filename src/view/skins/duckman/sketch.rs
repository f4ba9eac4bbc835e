//! A maze in the editor.

use super::{BODIES, BONUSES, DOOR, DOT, DUCK, EGG, EYES, SPRITE_SIZE, enemy_icon, maze};
use crate::{
    games::duckman::{enemies::EnemyKind, maze::Maze},
    grid::draft::{Draft, DraftMap},
    view::{
        canvas::{Canvas, Icon, Layer, Picture, centre},
        easel::{Sketching, tools},
    },
};

pub(super) const SKETCHING: Sketching = Sketching { draw, icon };

fn icon(symbol: char) -> Icon {
    Icon::of(match symbol {
        '%' => tools::WALL,
        '.' => DOT,
        'o' => EGG,
        'P' => DUCK,
        'G' => return enemy_icon(EnemyKind::Chase),
        '-' => DOOR,
        '~' => tools::WAVES,
        '$' => BONUSES,
        '1'..='9' => Picture::glyph(symbol),
        _ => tools::FLOOR,
    })
}

fn draw(draft: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    let maze = Maze::sketch(draft, map);
    maze::draw_walls(canvas, &maze, 0.0);
    let painted = canvas
        .visible_tiles()
        .filter_map(|tile| Some((tile, *map.cells.get(tile)?)));
    for (tile, symbol) in painted.chain(maze.starts.iter().map(|&tile| (tile, 'P'))) {
        let (layer, size) = match symbol {
            '%' | ' ' | '-' | 'G' => continue,
            'P' => (Layer::Hero, SPRITE_SIZE),
            'o' => (Layer::Things, 1.5),
            '.' | '$' => (Layer::Things, SPRITE_SIZE),
            _ => (Layer::Things, 0.7),
        };
        canvas
            .stamp(layer, icon(symbol).picture, centre(tile))
            .size(size);
    }
    let in_view = canvas.visible.inflate(1.0);
    for &(kind, home) in maze
        .enemies
        .iter()
        .filter(|&&(_, home)| in_view.contains(centre(home)))
    {
        let colour = canvas.theme.accent(kind as usize);
        canvas
            .stamp(Layer::Foes, BODIES.plus(2 * kind as usize), centre(home))
            .size(SPRITE_SIZE)
            .tint(colour);
        canvas
            .stamp(Layer::Faces, EYES, centre(home))
            .size(SPRITE_SIZE);
    }
}
