//! A course: a middle that never changes, and the halves that take turns on either side of it.
//!
//! Each half must be whole by way of the middle alone. So any two make a sound maze, and no rebuild can trap anyone.

use std::sync::Arc;

use bevy::prelude::*;

use super::halves::CourseSide;
use crate::{
    games::duckman::{
        components::EnemyKind,
        level::look::MazeLook,
        maze::{Maze, Mover},
        rules::MazeRules,
    },
    grid::{
        level::{
            map_rows::{MAX_MAP_SIDE, MapRows},
            source::Problem,
        },
        space::{
            paths::UNREACHABLE,
            position::{Direction, Grid},
        },
    },
};

const MIDDLE_TILES: &str = "% PG-";
const HALF_TILES: &str = "% .oOzZ$";
const MOST_HUNTERS: usize = 8;
const MOST_SLEEPERS: usize = 64;

#[derive(Resource, Clone)]
pub(crate) struct Course {
    middle: Arc<Grid<char>>,
    /// Each as it lies on the left.
    halves: Arc<[Grid<char>]>,
    look: MazeLook,
    pub start: IVec2,
    pub hunters: Arc<[(EnemyKind, IVec2)]>,
}

impl Course {
    pub(crate) fn new(
        middle_rows: &MapRows,
        half_rows: &[MapRows],
        look: MazeLook,
        rules: &MazeRules,
    ) -> Result<Self, Problem> {
        let (middle, start) = read_middle(middle_rows)?;
        let halves = half_rows
            .iter()
            .map(|rows| read_half(rows, &middle))
            .collect::<Result<Arc<[_]>, _>>()?;
        let width = halves[0].size().x;
        if let Some((half, rows)) = halves
            .iter()
            .zip(half_rows)
            .find(|(half, _)| half.size().x != width)
        {
            return Err(rows.start().problem(format!(
                "this half is {} wide, but the first is {width}",
                half.size().x
            )));
        }
        if (2 * width + middle.size().x) as usize > MAX_MAP_SIDE {
            let cause = format!(
                "two halves and the middle are wider than the limit of {MAX_MAP_SIDE} columns"
            );
            return Err(half_rows[0].start().problem(cause));
        }
        let shift = IVec2::X * width;
        let hunters = rules
            .enemy_kinds()
            .zip(middle.find("G").map(|home| home + shift))
            .collect();
        Ok(Self {
            middle: middle.into(),
            halves,
            look,
            start: start + shift,
            hunters,
        })
    }

    pub(crate) fn half_width(&self) -> i32 {
        self.halves[0].size().x
    }

    pub(crate) fn size(&self) -> IVec2 {
        self.middle.size() + IVec2::X * 2 * self.half_width()
    }

    /// The half that a tile is in, unless it is in the middle.
    pub(crate) fn side_of(&self, tile: IVec2) -> Option<CourseSide> {
        CourseSide::BOTH
            .into_iter()
            .find(|&side| self.mirrored(side, tile).x < self.half_width())
    }

    /// Turns a tile of a half into one of the maze, and back.
    fn mirrored(&self, side: CourseSide, tile: IVec2) -> IVec2 {
        if side == CourseSide::Left {
            tile
        } else {
            tile.with_x(self.size().x - 1 - tile.x)
        }
    }

    /// The half that a side has after so many rebuilds. The sides take every other one, round and round.
    fn half(&self, side: CourseSide, rebuilds: usize) -> &Grid<char> {
        &self.halves[(2 * rebuilds + side as usize) % self.halves.len()]
    }

    /// Each tile of that half as it lies in the maze, with its symbol.
    pub(crate) fn tiles(
        &self,
        side: CourseSide,
        rebuilds: usize,
    ) -> impl Iterator<Item = (IVec2, char)> {
        self.half(side, rebuilds)
            .iter()
            .map(move |(tile, &symbol)| (self.mirrored(side, tile), symbol))
    }

    /// What is drawn on a tile of the maze after so many rebuilds of each side.
    pub(crate) fn symbol(&self, rebuilds: [usize; 2], tile: IVec2) -> char {
        match self.side_of(tile) {
            Some(side) => self.half(side, rebuilds[side as usize])[self.mirrored(side, tile)],
            None => self.middle[tile - IVec2::X * self.half_width()],
        }
    }

    /// The maze after so many rebuilds of each side, with the tiles that are `kept_open` as floor.
    pub(crate) fn maze(
        &self,
        rebuilds: [usize; 2],
        kept_open: impl Iterator<Item = IVec2>,
    ) -> Maze {
        let mut symbols = Grid::from_fn(self.size(), |tile| self.symbol(rebuilds, tile));
        kept_open.for_each(|tile| symbols[tile] = ' ');
        let mut maze = Maze::from_symbols(symbols);
        maze.look = self.look;
        maze.with_actors([self.start].into(), self.hunters.clone())
    }

    /// The first dead end of the middle, and of each half.
    pub(crate) fn dead_ends(&self, middle_rows: &MapRows, half_rows: &[MapRows]) -> Vec<Problem> {
        let edge = self.half_width() - 1;
        let meets_halves = |y: i32| {
            self.halves
                .iter()
                .all(|half| half[IVec2::new(edge, y)] != '%')
        };
        let meets_middle = |y: i32| {
            CourseSide::BOTH
                .into_iter()
                .all(|side| is_gate(&self.middle, side, y))
        };
        let start = self.start - IVec2::X * self.half_width();
        let middle = Maze::from_symbols(Grid::clone(&self.middle));
        let from_start = middle.distances_from([start], Mover::Duck);
        let is_reachable = |tile: IVec2| from_start[tile] != UNREACHABLE;
        let in_middle = dead_end(&middle, is_reachable, middle_rows, meets_halves);
        let halves = self.halves.iter().zip(half_rows);
        let in_halves = halves.filter_map(|(half, rows)| {
            let half = Maze::from_symbols(half.clone());
            let is_floor = |tile: IVec2| half.can_stand_on(tile, Mover::Duck);
            dead_end(&half, is_floor, rows, meets_middle)
        });
        in_middle.into_iter().chain(in_halves).collect()
    }
}

/// The first `open` tile with only one way out. Beyond the map's side there is one on the rows that `lead_on`.
fn dead_end(
    maze: &Maze,
    is_open: impl Fn(IVec2) -> bool,
    rows: &MapRows,
    lead_on: impl Fn(i32) -> bool,
) -> Option<Problem> {
    let is_way = |tile: IVec2, way: Direction| {
        let next = tile + way.step();
        if maze.terrain.contains(next) {
            maze.can_step(tile, way, Mover::Duck)
        } else {
            lead_on(next.y)
        }
    };
    let ways = |tile: IVec2| {
        Direction::ALL
            .into_iter()
            .filter(|&way| is_way(tile, way))
            .count()
    };
    let tile = maze
        .terrain
        .tiles()
        .find(|&tile| is_open(tile) && ways(tile) < 2)?;
    Some(
        rows.location_of(tile)
            .problem("this is a dead end, where a duck with a stack cannot turn back"),
    )
}

/// Whether the middle is open to that side on that row.
fn is_gate(middle: &Grid<char>, side: CourseSide, y: i32) -> bool {
    middle[IVec2::new(
        if side == CourseSide::Left {
            0
        } else {
            middle.size().x - 1
        },
        y,
    )] != '%'
}

/// Refuses a map at the first of these tiles, if there is one.
fn refuse_any(
    rows: &MapRows,
    mut tiles: impl Iterator<Item = IVec2>,
    cause: &str,
) -> Result<(), Problem> {
    tiles
        .next()
        .map_or(Ok(()), |tile| Err(rows.location_of(tile).problem(cause)))
}

fn read_middle(rows: &MapRows) -> Result<(Grid<char>, IVec2), Problem> {
    rows.require_equal_widths()?;
    let map = rows.to_grid(MIDDLE_TILES, '%')?;
    let (start, last) = (
        rows.require_one(map.find("P"), "player ('P')")?,
        map.size() - 1,
    );
    let maze = Maze::from_symbols(map.clone());
    let by_duck = maze.distances_from([start], Mover::Duck);
    let by_enemy = maze.distances_to([start], Mover::Enemy);
    let open = || map.tiles().filter(|&tile| map[tile] != '%');
    let on_edge = open().filter(|tile| tile.y == 0 || tile.y == last.y);
    refuse_any(
        rows,
        on_edge,
        "the top and the bottom of the middle must be wall",
    )?;
    let cut_off = open().filter(|&tile| by_enemy[tile] == UNREACHABLE);
    refuse_any(
        rows,
        cut_off,
        "this cannot be reached from 'P' within the middle",
    )?;
    let leaks =
        open().filter(|&tile| by_duck[tile] == UNREACHABLE && (tile.x == 0 || tile.x == last.x));
    refuse_any(
        rows,
        leaks,
        "this edge of the middle cannot be reached from 'P' without passing a door",
    )?;
    let loose = map.find("G").filter(|&home| by_duck[home] != UNREACHABLE);
    refuse_any(
        rows,
        loose,
        "a hunter must start in a pen, behind a door ('-')",
    )?;
    refuse_any(
        rows,
        map.find("G").skip(MOST_HUNTERS),
        &format!("more than the limit of {MOST_HUNTERS} hunters"),
    )?;
    Ok((map, start))
}

fn read_half(rows: &MapRows, middle: &Grid<char>) -> Result<Grid<char>, Problem> {
    rows.require_equal_widths()?;
    let map = rows.to_grid(HALF_TILES, '%')?;
    let (last, height) = (map.size() - 1, middle.size().y);
    if map.size().y != height {
        return Err(rows.start().problem(format!(
            "this half has {} rows, but the middle has {height}",
            map.size().y
        )));
    }
    rows.require_one(map.find("$"), "place for the bonus ('$')")?;
    if map.find(".").next().is_none() {
        return Err(rows
            .start()
            .problem("this half has no dots ('.'), so it could never be cleared"));
    }
    let open = || map.tiles().filter(|&tile| map[tile] != '%');
    let on_edge = open().filter(|tile| tile.x == 0 || tile.y == 0 || tile.y == last.y);
    refuse_any(
        rows,
        on_edge,
        "the top, the bottom and the left of a half must be wall",
    )?;
    let too_many = format!("more than the limit of {MOST_SLEEPERS} sleepers in a half");
    refuse_any(rows, map.find("zZ").skip(MOST_SLEEPERS), &too_many)?;
    let maze = Maze::from_symbols(map.clone());
    for (side, name) in CourseSide::BOTH.into_iter().zip(["left", "right"]) {
        let gates = open().filter(|tile| tile.x == last.x && is_gate(middle, side, tile.y));
        let steps = maze.distances_from(gates, Mover::Duck);
        let cause =
            format!("this cannot be reached from the middle when its half is on the {name}");
        refuse_any(
            rows,
            open().filter(|&tile| steps[tile] == UNREACHABLE),
            &cause,
        )?;
    }
    Ok(map)
}
