//! The daily pond: islands of one family of shapes, placed symmetrically from the day's number.
//!
//! Every gap is at least two cells wide, so the pond has no dead ends, and a long line of ducklings
//! can always turn round.

use bevy::prelude::*;

use super::level::{WALL, WATER};
use crate::grid::{sim::random::GameRng, space::map::Grid};

const SIZE: IVec2 = IVec2::new(24, 18);
/// The fewest cells of water between two islands, or between an island and the pond's edge.
const MIN_GAP: i32 = 2;
/// The open water that the duck has in front of it at the start.
const RUN_UP: i32 = 7;
/// Islands are added until they cover this many cells, or until the attempts run out.
const ISLAND_CELLS: usize = 44;
/// A pond with fewer is too empty, and is made again.
const MIN_ISLAND_CELLS: usize = 28;
const PLACEMENT_ATTEMPTS: usize = 400;

/// Islands that look and play alike.
struct IslandFamily {
    description: &'static str,
    /// The rows of each shape, separated by spaces.
    shapes: &'static [&'static str],
}

const FAMILIES: [IslandFamily; 5] = [
    IslandFamily {
        description: "stepping stones",
        shapes: &["## ##", "## ##", "#"],
    },
    IslandFamily {
        description: "long reed beds",
        shapes: &["#######", "#####", "####"],
    },
    IslandFamily {
        description: "sharp corners",
        shapes: &["#... #... ####", "#.. #.. ###"],
    },
    IslandFamily {
        description: "crosses",
        shapes: &[".#. ### .#.", "..#.. ##### ..#..", "##"],
    },
    IslandFamily {
        description: "big islands",
        shapes: &[".##. #### .##.", "### ### ###", "### ###"],
    },
];

/// Returns the text of the pond for a day counted from 1970-01-01.
pub(super) fn level_text(day: u64) -> String {
    let mut rng = GameRng::new(day);
    // The families take turns, so two days in a row never look alike.
    let family = &FAMILIES[(day % FAMILIES.len() as u64) as usize];
    let wraps = rng.next_bool();
    let start = IVec2::new(1, rng.next_between(2, SIZE.y - 3));
    let mut walls = Vec::new();
    while walls.len() < MIN_ISLAND_CELLS {
        walls = place_islands(&mut rng, family, start);
    }

    let map = Grid::from_fn(
        SIZE,
        |cell| if walls.contains(&cell) { WALL } else { WATER },
    );
    let rows = map.to_rows(|&symbol| symbol);
    let edges = if wraps {
        "no shore"
    } else {
        "a shore all round"
    };
    format!(
        r#"(
            game: "snake",
            version: 1,
            name: "Daily pond",
            about: "A new pond each day (UTC). This one has {}, and {edges}.",
            medals: (bronze: 14, silver: 24, gold: 38),
            speeds: (base: 12, per_difficulty: 4, per_meal: 1, top: 95),
            wraps: {wraps},
            start: ({}, {}),
            heading: right,
            map: {rows:?},
        )"#,
        family.description, start.x, start.y
    )
}

/// Returns the pond's walls, which leave the water in front of `start` open.
fn place_islands(rng: &mut GameRng, family: &IslandFamily, start: IVec2) -> Vec<IVec2> {
    let is_mirrored = rng.next_bool();
    let is_in_run_up = |cell: &IVec2| cell.y == start.y && cell.x <= start.x + RUN_UP;
    let mut walls: Vec<IVec2> = Vec::new();
    for _ in 0..PLACEMENT_ATTEMPTS {
        if walls.len() >= ISLAND_CELLS {
            break;
        }
        let island = random_island(rng, family);
        let mut with_copies = walls.clone();
        let fits = symmetrical_copies(&island, is_mirrored).iter().all(|copy| {
            let has_room = copy.iter().all(|&cell| has_gap(cell, &with_copies));
            with_copies.extend(copy);
            has_room && !copy.iter().any(is_in_run_up)
        });
        if fits {
            walls = with_copies;
        }
    }
    walls
}

/// Returns the cells of one of the family's shapes, at a random place and facing a random way.
fn random_island(rng: &mut GameRng, family: &IslandFamily) -> Vec<IVec2> {
    let shape = family.shapes[rng.next_below(family.shapes.len())];
    let rotation = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y][rng.next_below(4)];
    let corner = IVec2::new(
        rng.next_between(0, SIZE.x - 1),
        rng.next_between(0, SIZE.y - 1),
    );
    let mut cells = Vec::new();
    for (row, y) in shape.split(' ').zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            if symbol == WALL {
                cells.push(corner + rotation.rotate(IVec2::new(x, y)));
            }
        }
    }
    cells
}

/// Returns an island and its copy in the opposite corner. A mirrored pond has all four corners.
fn symmetrical_copies(island: &[IVec2], is_mirrored: bool) -> Vec<Vec<IVec2>> {
    let mut flips = vec![BVec2::FALSE, BVec2::TRUE];
    if is_mirrored {
        flips.extend([BVec2::new(true, false), BVec2::new(false, true)]);
    }
    let flipped = |flip| {
        let cells = island.iter();
        cells
            .map(|&cell| IVec2::select(flip, SIZE - 1 - cell, cell))
            .collect()
    };
    flips.into_iter().map(flipped).collect()
}

/// Whether a cell is far enough from the pond's edge and from all of these walls.
fn has_gap(cell: IVec2, walls: &[IVec2]) -> bool {
    let distance_to_edge = cell.min(SIZE - 1 - cell).min_element();
    let is_far = |&wall: &IVec2| (wall - cell).abs().max_element() > MIN_GAP;
    distance_to_edge >= MIN_GAP && walls.iter().all(is_far)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        games::snake::{KIND, level::LevelFile},
        grid::{
            level::{loaded::Level, ron_text::from_ron},
            sim::{
                game::Game,
                options::Options,
                tick::{Key, Status},
            },
        },
    };

    const FIRST_DAY: u64 = 20_819;

    fn map_of(level: &Level) -> Vec<String> {
        from_ron::<LevelFile>(&level.data.text).unwrap().map
    }

    #[test]
    fn each_pond_of_a_year_is_new_and_has_islands_but_no_narrow_water() {
        let mut seen = HashSet::new();
        for day in FIRST_DAY..FIRST_DAY + 365 {
            let level = Level::daily(&KIND, day).unwrap();
            let map = map_of(&level);
            let is_water = |cell: IVec2| {
                let row = map.get(cell.y as usize);
                row.and_then(|row| row.chars().nth(cell.x as usize)) == Some(WATER)
            };
            let is_in_open_square = |cell: IVec2| {
                [(1, 1), (1, -1), (-1, 1), (-1, -1)].iter().any(|&(x, y)| {
                    let others = [IVec2::new(x, 0), IVec2::new(0, y), IVec2::new(x, y)];
                    others.iter().all(|&step| is_water(cell + step))
                })
            };
            let cells = Grid::from_fn(SIZE, |_| ()).tiles();
            let (water, walls): (Vec<_>, Vec<_>) = cells.partition(|&cell| is_water(cell));
            assert!(water.into_iter().all(is_in_open_square), "day {day}");
            assert!(walls.len() >= 28, "day {day} has {} walls", walls.len());
            assert!(seen.insert(level.id), "day {day}");
        }
    }

    #[test]
    fn the_duck_starts_with_a_second_of_open_water() {
        for day in FIRST_DAY..FIRST_DAY + 20 {
            let mut game = Game::new(&Level::daily(&KIND, day).unwrap(), Options::default());
            for _ in 0..30 {
                game.step(Key::NONE);
            }
            assert_eq!(game.status(), Status::Playing, "day {day}");
        }
    }
}
