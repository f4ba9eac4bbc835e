//! Seeded halves for the daily course.
//!
//! A half is a lattice of junctions three tiles apart. A route winds through it from one gate of the middle to
//! another, where the next half's begins. Then corridors off the route are walled up, short of making a dead end.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::grid::{
    sim::random::GameRng,
    space::{
        paths::{UNREACHABLE, distance_map},
        position::{Direction, Grid},
    },
};

const SIZE: IVec2 = IVec2::new(13, 21);
const PITCH: i32 = 3;
/// The column of the middle's own corridor, which the routes start and end in.
const MIDDLE: i32 = SIZE.x;
/// The rows on which the middle can be crossed. The duck starts on the first.
const CROSSINGS: [i32; 4] = [7, 1, 13, 19];
/// An odd number, so that each half comes on the other side the second time round.
const HALVES: usize = 15;
const ROUTE_JUNCTIONS: RangeInclusive<usize> = 12..=15;
const WALLED_UP_PERCENT: i32 = 55;
/// One half in so many has an egg, and the rest a late one.
const EGG_EVERY: usize = 3;

pub(crate) fn halves(dice: &mut GameRng) -> Vec<Vec<String>> {
    let mut gate = CROSSINGS[0];
    let half = |number: usize| {
        let mut exits = CROSSINGS.to_vec();
        // The last route must end where the first begins, so the one before it must not.
        exits.retain(|&row| row != gate && (number + 2 != HALVES || row != CROSSINGS[0]));
        let exit = if number + 1 == HALVES {
            CROSSINGS[0]
        } else {
            exits[dice.next_below(exits.len())]
        };
        let mut route = vec![IVec2::new(MIDDLE, gate), IVec2::new(MIDDLE - PITCH, gate)];
        wind(dice, &mut route, exit);
        gate = exit;
        draw(
            dice,
            &route,
            if number % EGG_EVERY == EGG_EVERY - 1 {
                'o'
            } else {
                'O'
            },
        )
    };
    (0..HALVES).map(half).collect()
}

/// Makes `route` go on to the gate on row `exit` without crossing itself, and says whether it could.
fn wind(dice: &mut GameRng, route: &mut Vec<IVec2>, exit: i32) -> bool {
    let (at, goal) = (route[route.len() - 1], IVec2::new(MIDDLE, exit));
    if at.x == MIDDLE {
        return at == goal && ROUTE_JUNCTIONS.contains(&route.len());
    }
    if route.len() + (at.manhattan_distance(goal) / PITCH as u32) as usize > *ROUTE_JUNCTIONS.end()
    {
        return false;
    }
    let mut steps = Direction::ALL.map(|way| way.step() * PITCH);
    dice.shuffle(&mut steps);
    // Going straight on comes first half of the time, since a turn at every junction is hard to follow.
    let straight = dice.next_bool().then(|| at - route[route.len() - 2]);
    steps.sort_by_key(|&step| Some(step) != straight);
    steps.into_iter().map(|step| at + step).any(|next| {
        if next.min_element() < 0 || next.y >= SIZE.y || route.contains(&next) {
            return false;
        }
        route.push(next);
        wind(dice, route, exit) || route.pop().is_none()
    })
}

/// The corridor between two neighbouring junctions.
#[derive(Clone, Copy)]
struct Corridor([IVec2; 2]);

impl Corridor {
    /// From the first junction to the second, without either.
    fn tiles(self) -> impl Iterator<Item = IVec2> {
        let [from, to] = self.0;
        (1..PITCH).map(move |tiles| from + (to - from) / PITCH * tiles)
    }

    fn paint(self, map: &mut Grid<char>, symbol: char) {
        self.tiles().for_each(|tile| map[tile] = symbol);
    }
}

fn draw(dice: &mut GameRng, route: &[IVec2], egg: char) -> Vec<String> {
    // One column more than the half has, for the middle's corridor.
    let mut map = Grid::from_fn(SIZE + IVec2::X, |tile| {
        let is_inside = tile.min_element() > 0 && tile.y < SIZE.y - 1;
        if is_inside && (tile.x % PITCH == 1 || tile.y % PITCH == 1) {
            ' '
        } else {
            '%'
        }
    });
    for &[from, to] in route.array_windows() {
        Corridor([from, to]).paint(&mut map, '.');
        map[to] = '.';
    }
    let side_ways = thin_out(dice, &mut map);
    furnish(dice, &mut map, route, side_ways, egg);
    map[route[0] - IVec2::X] = '$';
    Grid::from_fn(SIZE, |tile| map[tile]).to_rows(|&symbol| symbol)
}

/// Walls up some of the corridors off the route, and gives the rest.
fn thin_out(dice: &mut GameRng, map: &mut Grid<char>) -> Vec<Corridor> {
    let junctions = map
        .tiles()
        .filter(|tile| tile.x < MIDDLE && tile % PITCH == IVec2::ONE);
    let links = junctions
        .flat_map(|from| [IVec2::X, IVec2::Y].map(|step| Corridor([from, from + step * PITCH])));
    let mut links: Vec<Corridor> = links
        .filter(|link| link.tiles().all(|tile| map.get(tile) == Some(&' ')))
        .collect();
    dice.shuffle(&mut links);
    links.retain(|&link| {
        link.paint(map, '%');
        let steps = distance_map(map, [link.0[0]], |&symbol| symbol != '%');
        let is_reached = |tile: IVec2| steps.get(tile).is_some_and(|&steps| steps != UNREACHABLE);
        let ways = |from: IVec2| {
            Direction::ALL
                .into_iter()
                .filter(|way| is_reached(from + way.step()))
                .count()
        };
        let is_sound = link.0.into_iter().all(|end| ways(end) >= 2);
        let stays = !(is_sound && dice.percent_chance(WALLED_UP_PERCENT));
        if stays {
            link.paint(map, ' ');
        }
        stays
    });
    links
}

/// Puts the egg beside the route, sleepers where she must wake them, and more where she need not.
fn furnish(
    dice: &mut GameRng,
    map: &mut Grid<char>,
    route: &[IVec2],
    side_ways: Vec<Corridor>,
    egg: char,
) {
    let place = |junction: &IVec2| route.iter().position(|other| other == junction);
    let inner = side_ways.into_iter().filter(|link| link.0[1].x < MIDDLE);
    let (mut beside, away): (Vec<Corridor>, Vec<Corridor>) =
        inner.partition(|link| link.0.iter().any(|end| place(end).is_some()));
    for link in &mut beside {
        link.0.sort_by_key(|end| std::cmp::Reverse(place(end)));
    }
    // As late on the route as can be, so that she sees it coming and has this half's sleepers behind her.
    let latest = (0..beside.len()).max_by_key(|&index| place(&beside[index].0[0]));
    if let Some(tile) = latest.and_then(|index| beside.remove(index).tiles().next()) {
        map[tile] = egg;
    }
    let mut beds: Vec<IVec2> = beside
        .iter()
        .take(4)
        .chain(away.first())
        .flat_map(|link| link.tiles())
        .collect();
    dice.shuffle(&mut beds);
    for (number, bed) in beds.into_iter().enumerate() {
        map[bed] = if number == 0 { 'Z' } else { 'z' };
    }
}
