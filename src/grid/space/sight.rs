//! Line of sight along Bresenham lines, and circles of tiles.

use bevy::math::IVec2;

/// Returns the tiles of the Bresenham line after `from`, up to and including `to`.
pub(crate) fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let span = (to - from).abs();
    let sign = (to - from).signum();
    let mut tile = from;
    let mut error = span.x - span.y;
    (0..span.max_element()).map(move |_| {
        let doubled_error = 2 * error;
        if doubled_error > -span.y {
            error -= span.y;
            tile.x += sign.x;
        }
        if doubled_error < span.x {
            error += span.x;
            tile.y += sign.y;
        }
        tile
    })
}

/// Returns whether no tile blocks the line between `from` and `to`. The ends do not count.
fn is_line_clear(from: IVec2, to: IVec2, blocks: &impl Fn(IVec2) -> bool) -> bool {
    line(from, to).all(|tile| tile == to || !blocks(tile))
}

/// Returns whether two tiles can see each other.
///
/// A Bresenham line depends on which end it starts from. Trying both ends makes sight symmetric.
pub(crate) fn has_line_of_sight(from: IVec2, to: IVec2, blocks: impl Fn(IVec2) -> bool) -> bool {
    is_line_clear(from, to, &blocks) || is_line_clear(to, from, &blocks)
}

/// Returns the same tiles as [`line`], unless only the line that starts from `to` is clear.
/// Then it returns that line's tiles, still in order from `from`.
pub(crate) fn clearest_line(from: IVec2, to: IVec2, blocks: impl Fn(IVec2) -> bool) -> Vec<IVec2> {
    if is_line_clear(from, to, &blocks) || !is_line_clear(to, from, &blocks) {
        return line(from, to).collect();
    }
    // The backward line includes `from` and leaves out `to`, and the result needs the opposite.
    let backwards: Vec<IVec2> = line(to, from).collect();
    backwards.into_iter().rev().skip(1).chain([to]).collect()
}

/// Returns the number of moves between two tiles for an actor that moves in eight directions.
pub(crate) fn chebyshev_distance(from: IVec2, to: IVec2) -> i32 {
    (to - from).abs().max_element()
}

/// Returns the tiles of a circle, clipped to a map of `map_size`, bottom row first.
pub(crate) fn tiles_in_radius(
    centre: IVec2,
    radius: i32,
    map_size: IVec2,
) -> impl Iterator<Item = IVec2> {
    let rows = (centre.y - radius).max(0)..(centre.y + radius + 1).min(map_size.y);
    rows.flat_map(move |y| {
        let half_width = (max_distance_squared(radius) - (y - centre.y).pow(2)).isqrt();
        let columns = (centre.x - half_width).max(0)..(centre.x + half_width + 1).min(map_size.x);
        columns.map(move |x| IVec2::new(x, y))
    })
}

/// Returns whether `tile` is in the circle that [`tiles_in_radius`] gives.
pub(crate) fn is_in_radius(centre: IVec2, radius: i32, tile: IVec2) -> bool {
    centre.distance_squared(tile) <= max_distance_squared(radius)
}

/// Returns about (`radius` + ½)². The extra half tile makes a small circle look round.
fn max_distance_squared(radius: i32) -> i32 {
    radius * (radius + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_takes_single_steps_to_its_end() {
        let shallow: Vec<_> = line(IVec2::ZERO, IVec2::new(5, 2))
            .map(<(i32, i32)>::from)
            .collect();
        assert_eq!(shallow, [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)]);

        let centre = IVec2::splat(9);
        for to in tiles_in_radius(centre, 9, IVec2::splat(19)) {
            let end = line(centre, to).try_fold(centre, |previous, tile| {
                (chebyshev_distance(previous, tile) == 1).then_some(tile)
            });
            assert_eq!(end, Some(to));
        }
    }

    #[test]
    fn sight_is_symmetric_and_agrees_with_the_clearest_line() {
        let eye = IVec2::splat(5);
        let blocks = |tile: IVec2| (tile.x * 3 + tile.y) % 7 == 0;
        for to in tiles_in_radius(eye, 5, IVec2::splat(11)) {
            let is_visible = has_line_of_sight(eye, to, blocks);
            assert_eq!(is_visible, has_line_of_sight(to, eye, blocks));
            let is_unblocked = clearest_line(eye, to, blocks)
                .into_iter()
                .all(|tile| tile == to || !blocks(tile));
            assert_eq!(is_unblocked, is_visible);
        }
    }

    #[test]
    fn a_circle_of_radius_one_is_a_tile_and_its_neighbours_on_the_map() {
        assert_eq!(tiles_in_radius(IVec2::ONE, 1, IVec2::splat(3)).count(), 9);
        assert_eq!(tiles_in_radius(IVec2::ZERO, 1, IVec2::splat(3)).count(), 4);
    }
}
