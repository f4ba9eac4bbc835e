//! Bresenham lines, and what can be seen along them.

use bevy::math::IVec2;

/// The tiles after `from`, up to and including `to`.
pub(crate) fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let (span, sign) = ((to - from).abs(), (to - from).signum());
    let (mut tile, mut error) = (from, span.x - span.y);
    (0..span.max_element()).map(move |_| {
        let doubled = 2 * error;
        if doubled > -span.y {
            (error, tile.x) = (error - span.y, tile.x + sign.x);
        }
        if doubled < span.x {
            (error, tile.y) = (error + span.x, tile.y + sign.y);
        }
        tile
    })
}

fn is_open(from: IVec2, to: IVec2, blocks: &impl Fn(IVec2) -> bool) -> bool {
    line(from, to).all(|tile| tile == to || !blocks(tile))
}

/// Whether nothing lies between two tiles. The line is tried from both ends, so that sight is mutual.
pub(crate) fn has_line_of_sight(from: IVec2, to: IVec2, blocks: impl Fn(IVec2) -> bool) -> bool {
    is_open(from, to, &blocks) || is_open(to, from, &blocks)
}

/// Like [`line`], but drawn from the far end if only that way is clear.
pub(crate) fn clearest_line(from: IVec2, to: IVec2, blocks: impl Fn(IVec2) -> bool) -> Vec<IVec2> {
    if is_open(from, to, &blocks) || !is_open(to, from, &blocks) {
        return line(from, to).collect();
    }
    let backwards: Vec<IVec2> = line(to, from).collect();
    backwards.into_iter().rev().skip(1).chain([to]).collect()
}

/// The number of moves between two tiles, for something that moves in eight directions.
pub(crate) fn chebyshev_distance(from: IVec2, to: IVec2) -> i32 {
    (to - from).abs().max_element()
}

/// The tiles within a round `radius` of `centre` on a map of that `size`, bottom row first.
pub(crate) fn tiles_in_radius(
    centre: IVec2,
    radius: i32,
    size: IVec2,
) -> impl Iterator<Item = IVec2> {
    let rows = (centre.y - radius).max(0)..(centre.y + radius + 1).min(size.y);
    rows.flat_map(move |y| {
        let half = (radius * (radius + 1) - (y - centre.y).pow(2)).isqrt();
        ((centre.x - half).max(0)..(centre.x + half + 1).min(size.x)).map(move |x| IVec2::new(x, y))
    })
}

/// Whether `tile` is in the [`disc`] of that radius round `centre`.
pub(crate) fn is_in_radius(centre: IVec2, radius: i32, tile: IVec2) -> bool {
    centre.distance_squared(tile) <= radius * (radius + 1)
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
            let end = line(centre, to).try_fold(centre, |last, tile| {
                (chebyshev_distance(last, tile) == 1).then_some(tile)
            });
            assert_eq!(end, Some(to));
        }
    }

    #[test]
    fn sight_is_mutual_and_the_clearest_line_follows_it() {
        let (eye, blocks) = (IVec2::splat(5), |tile: IVec2| {
            (tile.x * 3 + tile.y) % 7 == 0
        });
        for to in tiles_in_radius(eye, 5, IVec2::splat(11)) {
            assert_eq!(
                has_line_of_sight(eye, to, blocks),
                has_line_of_sight(to, eye, blocks)
            );
            let is_unblocked = clearest_line(eye, to, blocks)
                .into_iter()
                .all(|tile| tile == to || !blocks(tile));
            assert_eq!(is_unblocked, has_line_of_sight(eye, to, blocks));
        }
    }

    #[test]
    fn a_disc_of_radius_one_is_a_tile_and_its_neighbours_on_the_map() {
        assert_eq!(tiles_in_radius(IVec2::ONE, 1, IVec2::splat(3)).count(), 9);
        assert_eq!(tiles_in_radius(IVec2::ZERO, 1, IVec2::splat(3)).count(), 4);
    }
}
