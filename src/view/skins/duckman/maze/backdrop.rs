//! Extends a maze beyond its edges for drawing: what is on each tile, and how brightly it is lit.

use bevy::prelude::*;

use crate::{
    games::duckman::maze::{Maze, MazeTerrain},
    grid::space::{direction::Direction, map::Grid},
};

/// What is drawn on a tile, which may be on the map or off it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BackdropTile {
    Wall,
    Corridor,
    /// Open ground around the maze, where props can stand.
    Outside,
}

/// A maze together with its surroundings.
pub(crate) struct MazeBackdrop<'a> {
    map: &'a Grid<MazeTerrain>,
    /// Whether an extra wall is drawn around the map, because its edge is open but does not wrap.
    has_frame: bool,
    /// Whether each tunnel is drawn as a walled lane that leads away from the map.
    has_lanes: bool,
}

impl<'a> MazeBackdrop<'a> {
    pub(crate) fn of(maze: &'a Maze) -> Self {
        Self::new(&maze.terrain, maze.look.place.is_some())
    }

    fn new(map: &'a Grid<MazeTerrain>, has_setting: bool) -> Self {
        let last = map.size() - 1;
        let left_and_right = (0..=last.y).flat_map(|y| [IVec2::new(0, y), last.with_y(y)]);
        let bottom_and_top = (0..=last.x).flat_map(|x| [IVec2::new(x, 0), last.with_x(x)]);
        let mut edge = left_and_right.chain(bottom_and_top);
        Self {
            map,
            has_frame: !map.wraps() && edge.any(|tile| map[tile] != MazeTerrain::Wall),
            has_lanes: has_setting && map.wraps(),
        }
    }

    /// Returns the area of the maze, including its frame if it has one.
    pub(super) fn bounds(&self) -> Rect {
        let frame_width = if self.has_frame { 1.0 } else { 0.0 };
        Rect::from_corners(Vec2::ZERO, self.map.size().as_vec2()).inflate(frame_width)
    }

    /// Returns 1 on the map, and less further away from it, which keeps the eye on the maze.
    pub(super) fn brightness_at(&self, point: Vec2) -> f32 {
        let nearest_on_map = point.clamp(Vec2::ZERO, self.map.size().as_vec2());
        1.0 - (point.distance(nearest_on_map) / 18.0).min(0.7)
    }

    pub(super) fn tile_at(&self, tile: IVec2) -> BackdropTile {
        match self.map.get(tile) {
            Some(MazeTerrain::Wall) => BackdropTile::Wall,
            Some(_) => BackdropTile::Corridor,
            None if self.is_frame(tile) => BackdropTile::Wall,
            None if self.is_lane(tile) => BackdropTile::Corridor,
            None if self.is_beside_lane(tile) => BackdropTile::Wall,
            None => BackdropTile::Outside,
        }
    }

    pub(super) fn is_wall(&self, tile: IVec2) -> bool {
        self.tile_at(tile) == BackdropTile::Wall
    }

    /// If `tile` is the first tile of a lane, returns the step from it back onto the map.
    pub(super) fn lane_entrance(&self, tile: IVec2) -> Option<IVec2> {
        let step = self.nearest_on_map(tile) - tile;
        let touches_map = step.abs().element_sum() == 1;
        (touches_map && self.is_lane(tile)).then_some(step)
    }

    fn is_frame(&self, tile: IVec2) -> bool {
        self.has_frame && tile.chebyshev_distance(self.nearest_on_map(tile)) == 1
    }

    fn is_lane(&self, tile: IVec2) -> bool {
        self.has_lanes
            && !self.map.contains(tile)
            && self.map[self.nearest_on_map(tile)] != MazeTerrain::Wall
    }

    fn is_beside_lane(&self, tile: IVec2) -> bool {
        Direction::ALL
            .into_iter()
            .any(|direction| self.is_lane(tile + direction.step()))
    }

    fn nearest_on_map(&self, tile: IVec2) -> IVec2 {
        tile.clamp(IVec2::ZERO, self.map.size() - 1)
    }
}

/// Returns the tint that multiplies a sprite's brightness. A brightness of 1 changes nothing.
pub(super) fn brightness_tint(brightness: f32) -> Color {
    Color::linear_rgb(brightness, brightness, brightness)
}

#[cfg(test)]
mod tests {
    use super::{BackdropTile::*, *};

    /// Returns column `x` of the backdrop for a 5 × 5 map whose middle row is open at both ends.
    fn column(wraps: bool, has_setting: bool, x: i32) -> [BackdropTile; 5] {
        let map = Grid::from_fn(IVec2::splat(5), |tile| match tile.y {
            2 => MazeTerrain::Floor,
            _ => MazeTerrain::Wall,
        });
        let map = map.with_wrapping(wraps);
        let backdrop = MazeBackdrop::new(&map, has_setting);
        [0, 1, 2, 3, 4].map(|y| backdrop.tile_at(IVec2::new(x, y)))
    }

    #[test]
    fn a_tunnel_continues_as_a_lane_only_if_the_maze_has_a_setting() {
        assert_eq!(
            column(true, true, -9),
            [Outside, Wall, Corridor, Wall, Outside]
        );
        assert_eq!(column(true, false, -1), [Outside; 5]);
    }

    #[test]
    fn an_opening_that_leads_nowhere_is_walled_up() {
        assert_eq!(column(false, true, -1), [Wall; 5]);
        assert_eq!(column(false, true, -2), [Outside; 5]);
    }
}
