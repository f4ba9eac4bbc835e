//! The map generators: ruined streets, open wasteland and a bunker.

use bevy::math::{IRect, IVec2};

use super::areas::{is_on_edge, map_bounds, tiles_in};
use crate::grid::{
    sim::random::GameRng,
    space::{map::Grid, paths::EIGHT_DIRECTIONS},
};

/// The role of a cell in a layout. Each zone fills the roles with its own terrain.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LayoutCell {
    Wall,
    Floor,
    Indoors,
    Door,
}

impl LayoutCell {
    pub(super) fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Indoors)
    }
}

/// Cuts `area` by binary space partitioning into lots that share their edges and are at least
/// `min_side` across. Lots that follow each other in the list are close together.
fn partition(area: IRect, min_side: i32, rng: &mut GameRng) -> Vec<IRect> {
    let axis = usize::from(area.height() > area.width());
    if area.size()[axis] < 2 * min_side {
        return vec![area];
    }
    let cut = rng.next_between(area.min[axis] + min_side, area.max[axis] - min_side);
    let mut first = area;
    first.max[axis] = cut;
    let mut second = area;
    second.min[axis] = cut;
    [
        partition(first, min_side, rng),
        partition(second, min_side, rng),
    ]
    .concat()
}

/// Moves each side of a lot inwards by one or two cells.
fn shrink(lot: IRect, rng: &mut GameRng) -> IRect {
    let mut margin = || IVec2::new(rng.next_between(1, 2), rng.next_between(1, 2));
    IRect {
        min: lot.min + margin(),
        max: lot.max - margin(),
    }
}

/// Generates houses with holes in their walls, and streets between the houses.
pub(super) fn ruins(size: IVec2, rng: &mut GameRng) -> Grid<LayoutCell> {
    let bounds = map_bounds(size);
    let mut map = Grid::from_fn(size, |tile| {
        if is_on_edge(bounds, tile) {
            LayoutCell::Wall
        } else {
            LayoutCell::Floor
        }
    });
    for lot in partition(bounds, 8, rng) {
        let mut house = shrink(lot, rng);
        // A house next to the zone's edge is built against that edge.
        house.min = IVec2::select(lot.min.cmpeq(bounds.min), lot.min, house.min);
        house.max = IVec2::select(lot.max.cmpeq(bounds.max), lot.max, house.max);
        let hole_chance = rng.next_between(8, 34);
        for room in partition(house, 5, rng) {
            let mut possible_doors = Vec::new();
            for tile in tiles_in(room).filter(|&tile| !is_on_edge(bounds, tile)) {
                let is_wall = is_on_edge(room, tile) && !rng.percent_chance(hole_chance);
                map[tile] = if is_wall {
                    LayoutCell::Wall
                } else {
                    LayoutCell::Indoors
                };
                let is_on_side =
                    |axis: usize| tile[axis] == room.min[axis] || tile[axis] == room.max[axis];
                let is_corner = is_on_side(0) && is_on_side(1);
                if is_wall && !is_corner {
                    possible_doors.push(tile);
                }
            }
            if let Some(door) = rng.choose(&possible_doors) {
                map[door] = LayoutCell::Door;
            }
        }
    }
    remove_stray_doors(map)
}

/// Generates open ground with outcrops of rock, by smoothing noise with a cellular automaton.
pub(super) fn wasteland(size: IVec2, rng: &mut GameRng) -> Grid<LayoutCell> {
    let bounds = map_bounds(size);
    let mut rock = Grid::from_fn(size, |tile| {
        is_on_edge(bounds, tile) || rng.percent_chance(39)
    });
    for _ in 0..3 {
        rock = Grid::from_fn(size, |tile| {
            // Cells beyond the map count as rock.
            let neighbours = EIGHT_DIRECTIONS
                .iter()
                .filter(|&&step| rock.get(tile + step) != Some(&false))
                .count();
            is_on_edge(bounds, tile) || neighbours + usize::from(rock[tile]) >= 5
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

/// Generates rooms in solid concrete, joined by corridors.
pub(super) fn bunker(size: IVec2, rng: &mut GameRng) -> Grid<LayoutCell> {
    let mut map = Grid::from_fn(size, |_| LayoutCell::Wall);
    let lots = partition(map_bounds(size), 7, rng);
    let rooms: Vec<IRect> = lots.into_iter().map(|lot| shrink(lot, rng)).collect();
    for tile in rooms.iter().flat_map(|&room| tiles_in(room)) {
        map[tile] = LayoutCell::Indoors;
    }
    // Each room is joined to the next, and two more corridors make loops.
    let mut random_room = || rooms[rng.next_below(rooms.len())];
    let loops = [
        [random_room(), random_room()],
        [random_room(), random_room()],
    ];
    for [from, to] in rooms.array_windows().copied().chain(loops) {
        dig_corridor(&mut map, from.center(), to.center(), rng);
    }
    remove_stray_doors(map)
}

/// Digs an L-shaped corridor, with a door wherever it touches a room.
fn dig_corridor(map: &mut Grid<LayoutCell>, from: IVec2, to: IVec2, rng: &mut GameRng) {
    let corner = if rng.next_bool() {
        IVec2::new(from.x, to.y)
    } else {
        IVec2::new(to.x, from.y)
    };
    let legs = [
        IRect::from_corners(from, corner),
        IRect::from_corners(corner, to),
    ];
    for tile in legs.into_iter().flat_map(tiles_in) {
        if map[tile] == LayoutCell::Wall {
            let touches_room = EIGHT_DIRECTIONS[..4]
                .iter()
                .any(|&step| map[tile + step] == LayoutCell::Indoors);
            map[tile] = if touches_room {
                LayoutCell::Door
            } else {
                LayoutCell::Floor
            };
        }
    }
}

/// Keeps only the doors that stand between two walls and are not next to another door.
fn remove_stray_doors(mut map: Grid<LayoutCell>) -> Grid<LayoutCell> {
    for tile in map.tiles() {
        if map[tile] != LayoutCell::Door {
            continue;
        }
        let neighbour_is = |step: IVec2, cell| map.get(tile + step) == Some(&cell);
        let is_between_walls = [IVec2::X, IVec2::Y].iter().any(|&step| {
            neighbour_is(step, LayoutCell::Wall) && neighbour_is(-step, LayoutCell::Wall)
        });
        let is_next_to_door = EIGHT_DIRECTIONS
            .iter()
            .any(|&step| neighbour_is(step, LayoutCell::Door));
        if !is_between_walls || is_next_to_door {
            map[tile] = LayoutCell::Floor;
        }
    }
    map
}
