//! The bare bones of a generated zone: ruined streets, open wasteland or a bunker.

use bevy::math::{IRect, IVec2};

use crate::grid::{
    sim::random::GameRng,
    space::{paths::EIGHT_DIRECTIONS, position::Grid},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LayoutCell {
    Wall,
    Floor,
    Indoors,
    Door,
}

pub(super) fn is_on_edge(area: IRect, tile: IVec2) -> bool {
    tile.cmpeq(area.min).any() || tile.cmpeq(area.max).any()
}

pub(crate) fn map_bounds(size: IVec2) -> IRect {
    IRect::from_corners(IVec2::ZERO, size - 1)
}

pub(crate) fn tiles_in(area: IRect) -> impl Iterator<Item = IVec2> {
    (area.min.y..=area.max.y)
        .flat_map(move |y| (area.min.x..=area.max.x).map(move |x| IVec2::new(x, y)))
}

/// Cuts `area` into lots that share their edges and are at least `least` across, neighbours next to each other.
fn lots(area: IRect, least: i32, dice: &mut GameRng) -> Vec<IRect> {
    let axis = usize::from(area.height() > area.width());
    if area.size()[axis] < 2 * least {
        return vec![area];
    }
    let (mut first, mut second) = (area, area);
    let cut = dice.next_between(area.min[axis] + least, area.max[axis] - least);
    (first.max[axis], second.min[axis]) = (cut, cut);
    [lots(first, least, dice), lots(second, least, dice)].concat()
}

fn shrunk(lot: IRect, least: i32, most: i32, dice: &mut GameRng) -> IRect {
    let mut margin = || {
        IVec2::new(
            dice.next_between(least, most),
            dice.next_between(least, most),
        )
    };
    IRect {
        min: lot.min + margin(),
        max: lot.max - margin(),
    }
}

/// Houses with holes in their walls, and streets between them.
pub(super) fn ruins(size: IVec2, dice: &mut GameRng) -> Grid<LayoutCell> {
    let mut map = Grid::from_fn(size, |tile| {
        if is_on_edge(map_bounds(size), tile) {
            LayoutCell::Wall
        } else {
            LayoutCell::Floor
        }
    });
    for lot in lots(map_bounds(size), 8, dice) {
        let mut house = shrunk(lot, 1, 2, dice);
        // A house next to the zone's edge is built against it.
        house.min = IVec2::select(lot.min.cmpeq(IVec2::ZERO), lot.min, house.min);
        house.max = IVec2::select(lot.max.cmpeq(size - 1), lot.max, house.max);
        let decay = dice.next_between(8, 34);
        for room in lots(house, 5, dice) {
            let mut doorways = Vec::new();
            for tile in tiles_in(room).filter(|&tile| !is_on_edge(map_bounds(size), tile)) {
                let is_wall = is_on_edge(room, tile) && !dice.percent_chance(decay);
                map[tile] = if is_wall {
                    LayoutCell::Wall
                } else {
                    LayoutCell::Indoors
                };
                let is_side =
                    |axis: usize| tile[axis] == room.min[axis] || tile[axis] == room.max[axis];
                doorways.extend((is_wall && is_side(0) != is_side(1)).then_some(tile));
            }
            if let Some(doorway) = dice.choose(&doorways) {
                map[doorway] = LayoutCell::Door;
            }
        }
    }
    hang_doors(map)
}

/// Open ground, with outcrops that grow from noise.
pub(super) fn wasteland(size: IVec2, dice: &mut GameRng) -> Grid<LayoutCell> {
    let mut rock = Grid::from_fn(size, |tile| {
        is_on_edge(map_bounds(size), tile) || dice.percent_chance(39)
    });
    for _ in 0..3 {
        rock = Grid::from_fn(size, |tile| {
            let near = EIGHT_DIRECTIONS
                .iter()
                .filter(|&&step| rock.get(tile + step) != Some(&false))
                .count();
            is_on_edge(map_bounds(size), tile) || near + usize::from(rock[tile]) >= 5
        });
    }
    rock.map(|&is_rock| {
        if is_rock {
            LayoutCell::Wall
        } else {
            LayoutCell::Floor
        }
    })
}

/// Rooms in solid concrete, joined by corridors with a few loops.
pub(super) fn bunker(size: IVec2, dice: &mut GameRng) -> Grid<LayoutCell> {
    let mut map = Grid::from_fn(size, |_| LayoutCell::Wall);
    let rooms: Vec<IRect> = lots(map_bounds(size), 7, dice)
        .into_iter()
        .map(|lot| shrunk(lot, 1, 2, dice))
        .collect();
    rooms
        .iter()
        .flat_map(|&room| tiles_in(room))
        .for_each(|tile| map[tile] = LayoutCell::Indoors);
    let loops = [0; 2].map(|_| [0; 2].map(|_| rooms[dice.next_below(rooms.len())]));
    for [from, to] in rooms
        .array_windows()
        .copied()
        .chain(loops)
        .map(|pair| pair.map(|room| room.center()))
    {
        let corner = if dice.next_bool() {
            IVec2::new(from.x, to.y)
        } else {
            IVec2::new(to.x, from.y)
        };
        for tile in tiles_in(IRect::from_corners(from, corner))
            .chain(tiles_in(IRect::from_corners(corner, to)))
        {
            if map[tile] == LayoutCell::Wall {
                let is_threshold = EIGHT_DIRECTIONS[..4]
                    .iter()
                    .any(|&step| map[tile + step] == LayoutCell::Indoors);
                map[tile] = if is_threshold {
                    LayoutCell::Door
                } else {
                    LayoutCell::Floor
                };
            }
        }
    }
    hang_doors(map)
}

/// Keeps only the doors that stand between two walls, and not right behind another door.
fn hang_doors(mut map: Grid<LayoutCell>) -> Grid<LayoutCell> {
    for tile in map.tiles() {
        let is = |step: IVec2, bone| map.get(tile + step) == Some(&bone);
        let is_framed = [IVec2::X, IVec2::Y]
            .iter()
            .any(|&step| is(step, LayoutCell::Wall) && is(-step, LayoutCell::Wall));
        if map[tile] == LayoutCell::Door
            && (!is_framed
                || EIGHT_DIRECTIONS
                    .iter()
                    .any(|&step| is(step, LayoutCell::Door)))
        {
            map[tile] = LayoutCell::Floor;
        }
    }
    map
}
