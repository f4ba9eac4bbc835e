//! Generates the halves of the daily course from a seed.
//!
//! A half starts as a lattice of corridors. A route of dots winds through it, from one of the
//! middle's crossings to another, where the next half's route begins. Then some corridors off the
//! route are walled up, as long as that makes no dead end, and the rest get sleepers and an egg.
//!
//! A day's course must never change, so neither may the order of the random draws here.

use std::{cmp::Reverse, ops::RangeInclusive};

use bevy::prelude::*;

use crate::grid::{
    sim::random::GameRng,
    space::{
        direction::Direction,
        map::Grid,
        paths::{UNREACHABLE, distance_map},
    },
};

const HALF_SIZE: IVec2 = IVec2::new(13, 21);
/// The distance between neighbouring junctions, in tiles.
const JUNCTION_SPACING: i32 = 3;
/// The column of the middle's own corridor, in which routes start and end.
const MIDDLE_COLUMN: i32 = HALF_SIZE.x;
/// The rows in which the middle can be crossed. The duck starts in the first.
const CROSSING_ROWS: [i32; 4] = [7, 1, 13, 19];
/// The number is odd, so that each half appears on the other side the second time round.
const HALF_COUNT: usize = 15;
/// How many junctions a route passes through.
const ROUTE_LENGTH: RangeInclusive<usize> = 12..=15;
const WALL_UP_PERCENT: i32 = 55;
/// One half in this many has an egg. The others have a late egg.
const HALVES_PER_EGG: usize = 3;
/// At most this many of the corridors beside the route get sleepers.
const MAX_SLEEPER_CORRIDORS: usize = 4;

/// Returns the rows of each half.
pub(super) fn generate_halves(rng: &mut GameRng) -> Vec<Vec<String>> {
    let mut halves = Vec::new();
    let mut entry_row = CROSSING_ROWS[0];
    for index in 0..HALF_COUNT {
        let exit_row = choose_exit_row(rng, index, entry_row);
        let entry = IVec2::new(MIDDLE_COLUMN, entry_row);
        let mut route = vec![entry, entry - IVec2::X * JUNCTION_SPACING];
        extend_route(rng, &mut route, exit_row);
        let has_egg = (index + 1).is_multiple_of(HALVES_PER_EGG);
        halves.push(build_half(rng, &route, if has_egg { 'o' } else { 'O' }));
        entry_row = exit_row;
    }
    halves
}

/// Chooses the crossing where a half's route ends, which is never the one where it starts.
fn choose_exit_row(rng: &mut GameRng, half_index: usize, entry_row: i32) -> i32 {
    // The halves repeat, so the last route must end where the first begins.
    let first_row = CROSSING_ROWS[0];
    if half_index == HALF_COUNT - 1 {
        return first_row;
    }
    let mut rows = CROSSING_ROWS.to_vec();
    rows.retain(|&row| row != entry_row);
    if half_index == HALF_COUNT - 2 {
        rows.retain(|&row| row != first_row);
    }
    rows[rng.next_below(rows.len())]
}

/// Extends `route` to the middle at `exit_row` without crossing itself, by a random depth-first
/// search. Returns whether it found a way. If not, `route` is left as it was.
fn extend_route(rng: &mut GameRng, route: &mut Vec<IVec2>, exit_row: i32) -> bool {
    let current = route[route.len() - 1];
    let goal = IVec2::new(MIDDLE_COLUMN, exit_row);
    if current.x == MIDDLE_COLUMN {
        return current == goal && ROUTE_LENGTH.contains(&route.len());
    }
    let junctions_to_goal = (current.manhattan_distance(goal) / JUNCTION_SPACING as u32) as usize;
    if route.len() + junctions_to_goal > *ROUTE_LENGTH.end() {
        return false;
    }

    let mut steps = Direction::ALL.map(|direction| direction.step() * JUNCTION_SPACING);
    rng.shuffle(&mut steps);
    // A turn at every junction is hard to follow, so half the time straight on is tried first.
    if rng.next_bool() {
        let straight_on = current - route[route.len() - 2];
        steps.sort_by_key(|&step| step != straight_on);
    }
    for step in steps {
        let next = current + step;
        if next.min_element() < 0 || next.y >= HALF_SIZE.y || route.contains(&next) {
            continue;
        }
        route.push(next);
        if extend_route(rng, route, exit_row) {
            return true;
        }
        route.pop();
    }
    false
}

/// The corridor between two neighbouring junctions.
#[derive(Clone, Copy)]
struct Corridor {
    ends: [IVec2; 2],
}

impl Corridor {
    /// Returns the tiles between the two junctions, starting at the first.
    fn tiles(self) -> impl Iterator<Item = IVec2> {
        let [from, to] = self.ends;
        let step = (to - from) / JUNCTION_SPACING;
        (1..JUNCTION_SPACING).map(move |steps| from + step * steps)
    }

    fn fill(self, map: &mut Grid<char>, symbol: char) {
        for tile in self.tiles() {
            map[tile] = symbol;
        }
    }
}

/// Builds the rows of a half around its route.
fn build_half(rng: &mut GameRng, route: &[IVec2], egg_symbol: char) -> Vec<String> {
    // The map has one extra column for now, which stands for the middle's corridor.
    let mut map = Grid::from_fn(HALF_SIZE + IVec2::X, |tile| {
        let is_inside = tile.min_element() > 0 && tile.y < HALF_SIZE.y - 1;
        let is_on_lattice = tile.x % JUNCTION_SPACING == 1 || tile.y % JUNCTION_SPACING == 1;
        if is_inside && is_on_lattice { ' ' } else { '%' }
    });
    for &[from, to] in route.array_windows() {
        Corridor { ends: [from, to] }.fill(&mut map, '.');
        map[to] = '.';
    }
    let side_corridors = wall_up_side_corridors(rng, &mut map);
    place_egg_and_sleepers(rng, &mut map, route, side_corridors, egg_symbol);
    // The bonus appears where the route begins, so it leads the player there.
    map[route[0] - IVec2::X] = '$';
    Grid::from_fn(HALF_SIZE, |tile| map[tile]).to_rows(|&symbol| symbol)
}

/// Walls up some of the corridors that are not on the route, and returns the rest.
fn wall_up_side_corridors(rng: &mut GameRng, map: &mut Grid<char>) -> Vec<Corridor> {
    let corridors_from = |junction: IVec2| {
        [IVec2::X, IVec2::Y].map(|step| Corridor {
            ends: [junction, junction + step * JUNCTION_SPACING],
        })
    };
    let mut corridors: Vec<Corridor> = map
        .tiles()
        .filter(|tile| tile.x < MIDDLE_COLUMN && tile % JUNCTION_SPACING == IVec2::ONE)
        .flat_map(corridors_from)
        .filter(|corridor| corridor.tiles().all(|tile| map.get(tile) == Some(&' ')))
        .collect();
    rng.shuffle(&mut corridors);

    let mut still_open = Vec::new();
    for corridor in corridors {
        // The wall goes up first to see what it does to the map, and may then come down again.
        corridor.fill(map, '%');
        let stays_walled = can_do_without(map, corridor) && rng.percent_chance(WALL_UP_PERCENT);
        if !stays_walled {
            corridor.fill(map, ' ');
            still_open.push(corridor);
        }
    }
    still_open
}

/// Returns whether the ends of a walled-up corridor are still connected, and neither is a dead end.
fn can_do_without(map: &Grid<char>, corridor: Corridor) -> bool {
    let steps = distance_map(map, [corridor.ends[0]], |&symbol| symbol != '%');
    let is_connected = |tile: IVec2| steps.get(tile).is_some_and(|&steps| steps != UNREACHABLE);
    let exit_count = |junction: IVec2| {
        Direction::ALL
            .into_iter()
            .filter(|direction| is_connected(junction + direction.step()))
            .count()
    };
    corridor.ends.into_iter().all(|end| exit_count(end) >= 2)
}

/// Puts the egg beside the route, sleepers where the route wakes them, and a few more further away.
fn place_egg_and_sleepers(
    rng: &mut GameRng,
    map: &mut Grid<char>,
    route: &[IVec2],
    side_corridors: Vec<Corridor>,
    egg_symbol: char,
) {
    let route_index = |junction: &IVec2| route.iter().position(|other| other == junction);
    let (mut beside_route, away_from_route): (Vec<Corridor>, Vec<Corridor>) = side_corridors
        .into_iter()
        .filter(|corridor| corridor.ends[1].x < MIDDLE_COLUMN)
        .partition(|corridor| corridor.ends.iter().any(|end| route_index(end).is_some()));
    // Make each corridor start at the end that the route reaches last.
    for corridor in &mut beside_route {
        corridor.ends.sort_by_key(|end| Reverse(route_index(end)));
    }

    // The egg comes as late on the route as it can. So the player sees it coming, and by then has
    // this half's sleepers in the stack.
    let latest =
        (0..beside_route.len()).max_by_key(|&index| route_index(&beside_route[index].ends[0]));
    if let Some(index) = latest
        && let Some(tile) = beside_route.remove(index).tiles().next()
    {
        map[tile] = egg_symbol;
    }

    let mut sleeper_tiles: Vec<IVec2> = beside_route
        .iter()
        .take(MAX_SLEEPER_CORRIDORS)
        .chain(away_from_route.first())
        .flat_map(|corridor| corridor.tiles())
        .collect();
    // One sleeper, chosen at random, carries an egg.
    rng.shuffle(&mut sleeper_tiles);
    for (index, tile) in sleeper_tiles.into_iter().enumerate() {
        map[tile] = if index == 0 { 'Z' } else { 'z' };
    }
}
