//! A maze in the editor.

use super::{
    BODIES, EYES, SPRITE_SIZE,
    maze::{self, tiles},
};
use crate::{
    games::duckman::maze::Maze,
    grid::editor::draft::{Draft, DraftMap},
    view::rendering::{
        canvas::{Canvas, Layer, tile_centre},
        editor_view::EditorSkin,
    },
};

pub(super) const SKETCHING: EditorSkin = EditorSkin {
    draw,
    palette_icon: tiles::palette_icon,
};

fn draw(draft: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    let maze = Maze::from_draft(draft, map);
    maze::draw_walls(canvas, &maze, 0.0);
    let painted = canvas
        .visible_tiles()
        .filter_map(|tile| Some((tile, *map.cells.get(tile)?)));
    for (tile, symbol) in painted.chain(maze.duck_starts.iter().map(|&tile| (tile, 'P'))) {
        tiles::draw_in_editor(canvas, tile, symbol);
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
