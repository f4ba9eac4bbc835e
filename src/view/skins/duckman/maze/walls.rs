//! Draws smooth walls for any map.
//!
//! A sprite sits on each corner where four tiles meet. Which of the four are walls picks its shape.

use bevy::prelude::*;

use crate::{
    games::duckman::maze::Maze,
    view::{
        assets::{SheetName, SpriteId},
        rendering::canvas::{Canvas, Layer},
        skins::duckman::scenery::WALL_SHAPE_COUNT,
    },
};

/// Returns the first of the outline shapes for the maze's wall style.
pub(crate) fn outline_shapes(maze: &Maze) -> SpriteId {
    SpriteId::new(SheetName::Walls, 0).offset(maze.look.walls as usize * WALL_SHAPE_COUNT)
}

pub(crate) fn outline_colour(maze: &Maze) -> Color {
    let (red, green, blue) = maze.look.colour;
    Color::srgb_u8(red, green, blue)
}

/// Returns the tiles to the top left, top right, bottom left and bottom right of a corner.
pub(super) fn tiles_around(corner: IVec2) -> [IVec2; 4] {
    [IVec2::NEG_X, IVec2::ZERO, IVec2::NEG_ONE, IVec2::NEG_Y].map(|offset| corner + offset)
}

/// Draws a wall shape on every visible corner that touches a wall.
pub(crate) fn draw_wall_shapes(
    canvas: &mut Canvas,
    first_shape: SpriteId,
    tint_at: impl Fn(Vec2) -> Color,
    is_wall: impl Fn(IVec2) -> bool,
) {
    for corner in canvas.visible_tiles() {
        let mut tiles = tiles_around(corner);
        // Swapping x and y on screen swaps the top left with the bottom right.
        if canvas.is_transposed {
            tiles.swap(0, 3);
        }
        // Each of the four tiles is one bit of the shape's number.
        let shape: usize = (0..4)
            .map(|bit| usize::from(is_wall(tiles[bit])) << bit)
            .sum();
        if shape > 0 {
            let centre = corner.as_vec2();
            canvas
                .draw_sprite(Layer::Ground, first_shape.offset(shape), centre)
                .tint(tint_at(centre));
        }
    }
}
