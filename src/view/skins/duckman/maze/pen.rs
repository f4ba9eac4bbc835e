//! Classic's enemies start inside a block of wall. This draws that block as a hollow pen.

use bevy::prelude::*;

use crate::{
    games::duckman::maze::{Maze, MazeTerrain},
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::scenery::PEN,
    },
};

/// Finds a free-standing block of 3 × 2 wall tiles with an enemy's home in the middle of its top
/// row.
pub(super) fn find_pen(maze: &Maze) -> Option<IRect> {
    let is_wall = |tile: IVec2| maze.terrain.get(tile) == Some(&MazeTerrain::Wall);
    // Every tile of the block must be wall, and none of the tiles around it.
    let stands_alone = |&block: &IRect| {
        tiles_of(block.inflate(1)).all(|tile| is_wall(tile) == block.contains(tile))
    };
    maze.enemies
        .iter()
        .map(|&(_, home)| IRect::from_corners(home - 1, home + IVec2::X))
        .find(stands_alone)
}

pub(super) fn draw_pen(canvas: &mut Canvas, pen: IRect, tint: Color) {
    for (index, tile) in tiles_of(pen).enumerate() {
        canvas
            .draw_sprite(Layer::Ground, PEN.offset(index), tile_centre(tile))
            .tint(tint);
    }
}

/// Returns a block's tiles in reading order, which is the order of the pen's sprites.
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
    fn classic_has_a_pen_in_a_wall_and_arcade_does_not() {
        let pen_of = |name| {
            let game = Game::new(&Level::built_in(name).unwrap(), default());
            find_pen(game.world().resource())
        };
        assert_eq!(pen_of("classic"), Some(IRect::new(7, 10, 9, 11)));
        assert_eq!(pen_of("arcade"), None);
    }
}
