//! Rectangles of cells. Both corners of each `IRect` are cells of the rectangle.

use bevy::math::{IRect, IVec2};

/// Returns the rectangle that covers a whole map of this size.
pub(crate) fn map_bounds(size: IVec2) -> IRect {
    IRect::from_corners(IVec2::ZERO, size - 1)
}

pub(super) fn is_on_edge(area: IRect, tile: IVec2) -> bool {
    tile.cmpeq(area.min).any() || tile.cmpeq(area.max).any()
}

/// Returns the cells of a rectangle, row by row from the bottom.
pub(crate) fn tiles_in(area: IRect) -> impl Iterator<Item = IVec2> {
    (area.min.y..=area.max.y)
        .flat_map(move |y| (area.min.x..=area.max.x).map(move |x| IVec2::new(x, y)))
}
