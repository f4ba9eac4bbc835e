//! Reading and checking the maps of a course.
//!
//! Every tile of a half must be reachable from the middle without passing through the other half.
//! So any two halves make a valid maze, and no rebuild can trap anyone.

use bevy::prelude::*;

use super::course::{Course, CourseSide};
use crate::{
    games::duckman::{
        level::look::MazeLook,
        maze::{Maze, MoverKind},
        rules::MazeRules,
    },
    grid::{
        level::{
            map_rows::{MAX_MAP_SIDE, MapRows},
            source::Problem,
        },
        space::{direction::Direction, map::Grid, paths::UNREACHABLE},
    },
};

/// Wall, floor, the duck, a hunter and the pen's door.
const MIDDLE_SYMBOLS: &str = "% PG-";
/// Wall, floor, a dot, an egg, a late egg, a sleeper, a sleeper with an egg, and the bonus's tile.
const HALF_SYMBOLS: &str = "% .oOzZ$";
/// The symbols of the middle and those of a half together.
pub(super) const COURSE_SYMBOLS: &str = "% PG-.oOzZ$";
const WALL: char = '%';
const MAX_HUNTERS: usize = 8;
const MAX_SLEEPERS_PER_HALF: usize = 64;

/// Reads a course's maps, and returns the course with any warnings about it.
pub(super) fn read_course(
    middle_rows: &MapRows,
    half_rows: &[MapRows],
    look: MazeLook,
    rules: &MazeRules,
) -> Result<(Course, Vec<Problem>), Problem> {
    // The editor shows the middle to the right of each half, and so must have the problem's tiles.
    let first_half = half_rows[0].to_maze_grid(COURSE_SYMBOLS, WALL);
    let middle_origin = IVec2::X * first_half.map_or(0, |half| half.size().x);
    let in_middle = |problem: Problem| Problem {
        tiles: Vec::from_iter(problem.tiles.iter().map(|tile| tile + middle_origin)),
        ..problem
    };
    let in_half = |map_index: usize| {
        move |problem: Problem| Problem {
            map_index,
            ..problem
        }
    };

    let (middle, start) = read_middle(middle_rows).map_err(in_middle)?;
    let mut halves = Vec::new();
    for (index, rows) in half_rows.iter().enumerate() {
        halves.push(read_half(rows, &middle).map_err(in_half(index))?);
    }

    let half_width = halves[0].size().x;
    for (half, rows) in halves.iter().zip(half_rows) {
        let width = half.size().x;
        if width != half_width {
            let message = format!("this half is {width} wide, but the first is {half_width}");
            return Err(rows.start().problem(message));
        }
    }
    if (2 * half_width + middle.size().x) as usize > MAX_MAP_SIDE {
        let message =
            format!("two halves and the middle are wider than the limit of {MAX_MAP_SIDE} columns");
        return Err(half_rows[0].start().problem(message));
    }

    let mut warnings = Vec::new();
    warnings.extend(dead_end_in_middle(&middle, start, &halves, middle_rows).map(in_middle));
    for (index, (half, rows)) in halves.iter().zip(half_rows).enumerate() {
        warnings.extend(dead_end_in_half(half, &middle, rows).map(in_half(index)));
    }
    Ok((Course::new(middle, start, halves, look, rules), warnings))
}

/// Reads the middle, and returns its map and the duck's start.
fn read_middle(rows: &MapRows) -> Result<(Grid<char>, IVec2), Problem> {
    rows.require_equal_widths()?;
    let map = rows.to_maze_grid(COURSE_SYMBOLS, WALL)?;
    let misplaced = map.tiles().filter(|&it| !MIDDLE_SYMBOLS.contains(map[it]));
    forbid(rows, misplaced, "this belongs in a half, not in the middle")?;
    let start = rows.require_one(map.find("P"), "player ('P')")?;
    let last = map.size() - 1;
    let maze = Maze::from_symbols(map.clone());
    let duck_steps = maze.distances_from([start], MoverKind::Duck);
    let enemy_steps = maze.distances_to([start], MoverKind::Enemy);

    forbid(
        rows,
        open_tiles(&map).filter(|tile| tile.y == 0 || tile.y == last.y),
        "the top and the bottom of the middle must be wall",
    )?;
    forbid(
        rows,
        open_tiles(&map).filter(|&tile| enemy_steps[tile] == UNREACHABLE),
        "this cannot be reached from 'P' within the middle",
    )?;
    // The pen must not open onto a half.
    let is_on_side = |tile: IVec2| tile.x == 0 || tile.x == last.x;
    forbid(
        rows,
        open_tiles(&map).filter(|&tile| is_on_side(tile) && duck_steps[tile] == UNREACHABLE),
        "this edge of the middle cannot be reached from 'P' without passing a door",
    )?;
    forbid(
        rows,
        map.find("G")
            .filter(|&home| duck_steps[home] != UNREACHABLE),
        "a hunter must start in a pen, behind a door ('-')",
    )?;
    forbid(
        rows,
        map.find("G").skip(MAX_HUNTERS),
        &format!("more than the limit of {MAX_HUNTERS} hunters"),
    )?;
    Ok((map, start))
}

fn read_half(rows: &MapRows, middle: &Grid<char>) -> Result<Grid<char>, Problem> {
    rows.require_equal_widths()?;
    let map = rows.to_maze_grid(COURSE_SYMBOLS, WALL)?;
    let misplaced = map.tiles().filter(|&it| !HALF_SYMBOLS.contains(map[it]));
    forbid(rows, misplaced, "this belongs in the middle, not in a half")?;
    let height = map.size().y;
    let middle_height = middle.size().y;
    if height != middle_height {
        let message = format!("this half has {height} rows, but the middle has {middle_height}");
        return Err(rows.start().problem(message));
    }
    rows.require_one(map.find("$"), "place for the bonus ('$')")?;
    if map.find(".").next().is_none() {
        let message = "this half has no dots ('.'), so it could never be cleared";
        return Err(rows.start().problem(message));
    }

    let last = map.size() - 1;
    forbid(
        rows,
        open_tiles(&map).filter(|tile| tile.x == 0 || tile.y == 0 || tile.y == last.y),
        "the top, the bottom and the left of a half must be wall",
    )?;
    forbid(
        rows,
        map.find("zZ").skip(MAX_SLEEPERS_PER_HALF),
        &format!("more than the limit of {MAX_SLEEPERS_PER_HALF} sleepers in a half"),
    )?;

    // A half can appear on either side, and the middle may have different openings on each.
    let maze = Maze::from_symbols(map.clone());
    for (side, side_name) in CourseSide::BOTH.into_iter().zip(["left", "right"]) {
        let entrances =
            open_tiles(&map).filter(|tile| tile.x == last.x && opens_to(middle, side, tile.y));
        let steps = maze.distances_from(entrances, MoverKind::Duck);
        forbid(
            rows,
            open_tiles(&map).filter(|&tile| steps[tile] == UNREACHABLE),
            &format!("this cannot be reached from the middle when its half is on the {side_name}"),
        )?;
    }
    Ok(map)
}

fn open_tiles(map: &Grid<char>) -> impl Iterator<Item = IVec2> {
    map.tiles().filter(|&tile| map[tile] != WALL)
}

/// Returns whether the middle is open towards `side` in row `y`.
fn opens_to(middle: &Grid<char>, side: CourseSide, y: i32) -> bool {
    let x = match side {
        CourseSide::Left => 0,
        CourseSide::Right => middle.size().x - 1,
    };
    middle[IVec2::new(x, y)] != WALL
}

/// Fails with `message` at the first of `tiles`, if there is one.
fn forbid(
    rows: &MapRows,
    mut tiles: impl Iterator<Item = IVec2>,
    message: &str,
) -> Result<(), Problem> {
    match tiles.next() {
        Some(tile) => Err(rows.problem_on([tile], message)),
        None => Ok(()),
    }
}

fn dead_end_in_middle(
    middle: &Grid<char>,
    start: IVec2,
    halves: &[Grid<char>],
    rows: &MapRows,
) -> Option<Problem> {
    let maze = Maze::from_symbols(middle.clone());
    // The pen may be a dead end, because the duck never goes there.
    let duck_steps = maze.distances_from([start], MoverKind::Duck);
    let is_reachable = |tile: IVec2| duck_steps[tile] != UNREACHABLE;
    let inner_column = halves[0].size().x - 1;
    let every_half_is_open = |y: i32| {
        halves
            .iter()
            .all(|half| half[IVec2::new(inner_column, y)] != WALL)
    };
    first_dead_end(&maze, rows, is_reachable, every_half_is_open)
}

fn dead_end_in_half(half: &Grid<char>, middle: &Grid<char>, rows: &MapRows) -> Option<Problem> {
    let maze = Maze::from_symbols(half.clone());
    let is_floor = |tile: IVec2| maze.can_stand_on(tile, MoverKind::Duck);
    let both_sides_are_open = |y: i32| {
        CourseSide::BOTH
            .into_iter()
            .all(|side| opens_to(middle, side, y))
    };
    first_dead_end(&maze, rows, is_floor, both_sides_are_open)
}

/// Warns about the first tile that `is_checked` and has fewer than two exits.
///
/// Leaving the map counts as an exit in the rows for which `row_continues` is true.
fn first_dead_end(
    maze: &Maze,
    rows: &MapRows,
    is_checked: impl Fn(IVec2) -> bool,
    row_continues: impl Fn(i32) -> bool,
) -> Option<Problem> {
    let is_exit = |tile: IVec2, direction: Direction| {
        let next = tile + direction.step();
        if maze.terrain.contains(next) {
            maze.can_step(tile, direction, MoverKind::Duck)
        } else {
            row_continues(next.y)
        }
    };
    let exit_count = |tile: IVec2| {
        Direction::ALL
            .into_iter()
            .filter(|&direction| is_exit(tile, direction))
            .count()
    };
    let dead_end = maze
        .terrain
        .tiles()
        .find(|&tile| is_checked(tile) && exit_count(tile) < 2)?;
    let message = "this is a dead end, where a duck with a stack cannot turn back";
    Some(rows.problem_on([dead_end], message))
}
