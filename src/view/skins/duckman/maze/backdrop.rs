//! What stands on each tile of the plane, on the map and off it, and how it is lit.

use bevy::prelude::*;

use crate::{
    games::duckman::maze::{Maze, MazeTerrain},
    grid::space::position::{Direction, Grid},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BackdropTile {
    Wall,
    Corridor,
    Outside,
}

pub(crate) struct MazeBackdrop<'a> {
    map: &'a Grid<MazeTerrain>,
    /// A maze whose edge is open, and does not wrap, is drawn inside a wall of its own.
    has_frame: bool,
    /// Whether tunnels are drawn on out of the map, between walls.
    has_lanes: bool,
}

impl<'a> MazeBackdrop<'a> {
    pub(crate) fn of(maze: &'a Maze) -> Self {
        Self::new(&maze.terrain, maze.look.place.is_some())
    }

    fn new(map: &'a Grid<MazeTerrain>, has_surroundings: bool) -> Self {
        let last = map.size() - 1;
        let sides = (0..=last.y).flat_map(|y| [IVec2::new(0, y), last.with_y(y)]);
        let mut edge = sides.chain((0..=last.x).flat_map(|x| [IVec2::new(x, 0), last.with_x(x)]));
        let has_frame = !map.wraps() && edge.any(|tile| map[tile] != MazeTerrain::Wall);
        Self {
            map,
            has_frame,
            has_lanes: has_surroundings && map.wraps(),
        }
    }

    pub(super) fn bounds(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.map.size().as_vec2()).inflate(if self.has_frame {
            1.0
        } else {
            0.0
        })
    }

    /// How brightly a point is lit. The surroundings fade into dusk, so that the eye stays on the maze.
    pub(super) fn light(&self, at: Vec2) -> f32 {
        let distance = at.distance(at.clamp(Vec2::ZERO, self.map.size().as_vec2()));
        1.0 - (distance / 18.0).min(0.7)
    }

    pub(super) fn lot(&self, tile: IVec2) -> BackdropTile {
        match self.map.get(tile) {
            Some(MazeTerrain::Wall) => BackdropTile::Wall,
            Some(_) => BackdropTile::Corridor,
            None if self.has_frame && tile.chebyshev_distance(self.nearest_on_map(tile)) == 1 => {
                BackdropTile::Wall
            }
            None if self.is_lane(tile) => BackdropTile::Corridor,
            None if Direction::ALL
                .into_iter()
                .any(|way| self.is_lane(tile + way.step())) =>
            {
                BackdropTile::Wall
            }
            None => BackdropTile::Outside,
        }
    }

    pub(super) fn is_wall(&self, tile: IVec2) -> bool {
        self.lot(tile) == BackdropTile::Wall
    }

    /// The way back into the map, if this is a lane's first tile.
    pub(super) fn way_in(&self, tile: IVec2) -> Option<IVec2> {
        Some(self.nearest_on_map(tile) - tile)
            .filter(|step| step.abs().element_sum() == 1 && self.is_lane(tile))
    }

    fn is_lane(&self, tile: IVec2) -> bool {
        self.has_lanes
            && !self.map.contains(tile)
            && self.map[self.nearest_on_map(tile)] != MazeTerrain::Wall
    }

    fn nearest_on_map(&self, tile: IVec2) -> IVec2 {
        tile.clamp(IVec2::ZERO, self.map.size() - 1)
    }
}

/// The tint for so much light, where 1 leaves a picture as it is.
pub(super) fn lit(light: f32) -> Color {
    Color::linear_rgb(light, light, light)
}

#[cfg(test)]
mod tests {
    use super::{BackdropTile::*, *};

    fn lots_beside_an_opening(wraps: bool, has_surroundings: bool, x: i32) -> [BackdropTile; 5] {
        let map = Grid::from_fn(IVec2::splat(5), |tile| {
            if tile.y == 2 {
                MazeTerrain::Floor
            } else {
                MazeTerrain::Wall
            }
        });
        let map = map.with_wrapping(wraps);
        [0, 1, 2, 3, 4].map(|y| MazeBackdrop::new(&map, has_surroundings).lot(IVec2::new(x, y)))
    }

    #[test]
    fn a_tunnel_runs_on_between_walls_only_in_a_place() {
        assert_eq!(
            lots_beside_an_opening(true, true, -9),
            [Outside, Wall, Corridor, Wall, Outside]
        );
        assert_eq!(lots_beside_an_opening(true, false, -1), [Outside; 5]);
    }

    #[test]
    fn an_opening_that_leads_nowhere_is_walled_up() {
        assert_eq!(lots_beside_an_opening(false, true, -1), [Wall; 5]);
        assert_eq!(lots_beside_an_opening(false, true, -2), [Outside; 5]);
    }
}
