//! A block of wall that enemies start in, drawn hollow so that they wait inside it.

use bevy::prelude::*;

use super::scenery::PEN;
use crate::{
    games::duckman::maze::{Maze, MazeTerrain},
    view::rendering::canvas::{Canvas, Layer, tile_centre},
};

/// The first block of three tiles by two that stands alone and has an enemy's home in the middle of its top.
pub(super) fn find(maze: &Maze) -> Option<IRect> {
    let is_wall = |tile: IVec2| maze.terrain.get(tile) == Some(&MazeTerrain::Wall);
    let mut blocks = maze
        .enemies
        .iter()
        .map(|&(_, home)| IRect::from_corners(home - 1, home + IVec2::X));
    blocks
        .find(|&block| tiles_of(block.inflate(1)).all(|tile| is_wall(tile) == block.contains(tile)))
}

pub(super) fn draw(canvas: &mut Canvas, pen: IRect, tint: Color) {
    for (index, tile) in tiles_of(pen).enumerate() {
        canvas
            .draw_sprite(Layer::Ground, PEN.offset(index), tile_centre(tile))
            .tint(tint);
    }
}

/// In reading order.
fn tiles_of(block: IRect) -> impl Iterator<Item = IVec2> {
    (block.min.y..=block.max.y)
        .rev()
        .flat_map(move |y| (block.min.x..=block.max.x).map(move |x| IVec2::new(x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Level};

    #[test]
    fn classic_has_a_pen_and_arcade_needs_none() {
        let pen = |name| {
            find(
                Game::new(&Level::built_in(name).unwrap(), default())
                    .world()
                    .resource(),
            )
        };
        assert_eq!(
            (pen("classic"), pen("arcade")),
            (Some(IRect::new(7, 10, 9, 11)), None)
        );
    }
}
