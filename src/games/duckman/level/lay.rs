//! Reading a `.lay` file, which is one maze written as plain text.

use bevy::prelude::*;

use super::{file::MazeFile, tiles};
use crate::{
    games::duckman::maze::{Maze, MoverKind},
    grid::{
        level::{
            map_rows::MapRows,
            source::{LineColumn, Problem},
            text::NO_BREAK_SPACE,
        },
        space::{direction::Direction, map::Grid, paths::UNREACHABLE},
    },
};

/// The two ways in which the game Pelita marks its four starts, each in seat order.
const PELITA_STARTS: [&str; 2] = ["0123", "axby"];

/// A line of the file, and where it starts.
type LayLine<'a> = (LineColumn, &'a str);

/// The maze in a `.lay` file, in the symbols that a RON level uses.
pub(super) struct LayMaze {
    rows: Vec<(LineColumn, String)>,
}

impl LayMaze {
    /// Finds the map in the text of a file. The tiles are not checked.
    pub(super) fn parse(text: &str) -> Result<Self, Problem> {
        let text = text
            .replace(NO_BREAK_SPACE, " ")
            .replace(tiles::LAY_WALL, &tiles::WALL.to_string());
        let lines: Vec<LayLine> = (1..).map(LineColumn::line).zip(text.lines()).collect();
        let is_in_map = |&(_, line): &LayLine| !is_blank(line) && !is_numbers(line);
        let (header, rest) = lines.split_at(lines.iter().position(is_in_map).unwrap_or(0));

        let unindented = without_indentation(rest);
        let rows = map_lines(&unindented);
        check_stated_size(header, &rows)?;
        let maze = Self::from_lines(&rows);
        if !is_walled_in(&maze.rows()) {
            return Ok(maze);
        }
        // Space outside the walls cannot change the game, so it must not change the level's id.
        let lines = if is_walled_rectangle(rest) {
            &unindented
        } else {
            rest
        };
        let trimmed: Vec<LayLine> = lines
            .iter()
            .map(|&(location, line)| (location, line.trim_end()))
            .filter(|(_, line)| !line.is_empty())
            .collect();
        // A row of nothing but floor would be dropped with the blank lines.
        Ok(if trimmed.len() == rows.len() {
            Self::from_lines(&trimmed)
        } else {
            maze
        })
    }

    fn from_lines(lines: &[LayLine]) -> Self {
        let mut rows: Vec<_> = lines
            .iter()
            .map(|&(location, row)| (location, row.to_owned()))
            .collect();
        renumber_pelita_starts(&mut rows);
        Self { rows }
    }

    pub(super) fn rows(&self) -> MapRows<'_> {
        self.rows
            .iter()
            .map(|(location, row)| (*location, row.as_str()))
            .collect()
    }

    pub(super) fn to_maze_file(&self) -> MazeFile {
        let rows = self.rows();
        MazeFile {
            wraps: has_open_edges(&rows),
            map: rows.to_strings(),
            ..default()
        }
    }
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Splits a line such as `7 5`, `7, 5` or `7x5` into its words.
fn size_words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| symbol.is_whitespace() || ",;xX×".contains(symbol))
        .filter(|word| !word.is_empty())
}

fn is_numbers(line: &str) -> bool {
    line.trim_start()
        .starts_with(|first: char| first.is_ascii_digit())
        && size_words(line).all(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Returns the width of a map, which is that of its longest row without any trailing space.
fn map_width(lines: &[LayLine]) -> usize {
    let widths = lines
        .iter()
        .map(|(_, line)| line.trim_end().chars().count());
    widths.max().unwrap_or(0)
}

/// Checks that any numbers above the map are its width and its height, in either order, or just
/// one of them.
fn check_stated_size(header: &[LayLine], rows: &[LayLine]) -> Result<(), Problem> {
    let Some((location, _)) = header.iter().find(|(_, line)| !is_blank(line)) else {
        return Ok(());
    };
    let (width, height) = (map_width(rows), rows.len());
    let numbers: Option<Vec<usize>> = header
        .iter()
        .flat_map(|(_, line)| size_words(line))
        .map(|word| word.parse().ok())
        .collect();
    let is_match = match numbers.as_deref() {
        Some(&[side]) => side == width || side == height,
        Some(&[first, second]) => [(width, height), (height, width)].contains(&(first, second)),
        _ => false,
    };
    if is_match {
        return Ok(());
    }
    Err(location.problem(format!(
        "these numbers do not match the maze's size, which is {width} wide and {height} high"
    )))
}

fn filled_rows<'a>(lines: &[LayLine<'a>]) -> impl Iterator<Item = &'a str> {
    lines
        .iter()
        .map(|&(_, line)| line)
        .filter(|line| !is_blank(line))
}

/// Whether the lines, without the space around each, make a rectangle with walls all round.
fn is_walled_rectangle(lines: &[LayLine]) -> bool {
    let rows: Vec<&str> = filled_rows(lines).map(str::trim).collect();
    let Some(top) = rows.first() else {
        return false;
    };
    let has_side_walls = |row: &&str| {
        row.len() == top.len() && row.starts_with(tiles::WALL) && row.ends_with(tiles::WALL)
    };
    top.chars().all(|symbol| symbol == tiles::WALL)
        && rows.last() == Some(top)
        && rows.iter().all(has_side_walls)
}

/// Returns the lines without their leading spaces, if those spaces are only indentation.
///
/// A space is also the symbol for floor. So a row's own spaces count as indentation only if
/// removing them leaves a rectangle with walls all round. Otherwise only a margin that every row
/// shares is removed, and only if the top row starts with a wall there.
fn without_indentation<'a>(lines: &[LayLine<'a>]) -> Vec<LayLine<'a>> {
    let indentation = |row: &'a str| &row[..row.len() - row.trim_start().len()];
    let Some(top) = filled_rows(lines).next() else {
        return Vec::new();
    };
    let is_enclosed = is_walled_rectangle(lines);
    let margin = indentation(top);
    let has_margin = top.trim_start().starts_with(tiles::WALL)
        && filled_rows(lines).all(|row| row.starts_with(margin));

    let unindent = |&(location, line): &LayLine<'a>| {
        let removed = if is_enclosed && !is_blank(line) {
            indentation(line)
        } else if has_margin && line.starts_with(margin) {
            margin
        } else {
            ""
        };
        (location.after(removed), &line[removed.len()..])
    };
    lines.iter().map(unindent).collect()
}

/// Returns the rows of the map. Spaces at the end of a row are floor as far as the map's width,
/// and a blank line is a row only if it lies between others and has exactly that many spaces.
fn map_lines<'a>(lines: &[LayLine<'a>]) -> Vec<LayLine<'a>> {
    let width = map_width(lines);
    let floor_row = " ".repeat(width);
    let end = lines
        .iter()
        .rposition(|(_, line)| !is_blank(line))
        .map_or(0, |last| last + 1);
    let mut rows = Vec::new();
    for &(location, line) in &lines[..end] {
        if is_blank(line) && line != floor_row {
            continue;
        }
        let (tiles, trailing) = line.split_at(line.trim_end().len());
        let spaces = trailing.len() - trailing.trim_start_matches(' ').len();
        let floor = spaces.min(width - tiles.chars().count());
        rows.push((location, &line[..tiles.len() + floor]));
    }
    rows
}

/// Replaces Pelita's starts with the digits 1 to 4, if they are the map's only starts. Each must
/// appear once at most, so that a map with walls of `x` is refused instead of misread.
fn renumber_pelita_starts(rows: &mut [(LineColumn, String)]) {
    let is_start = |symbol: &char| {
        *symbol == tiles::DUCK
            || symbol.is_ascii_digit()
            || PELITA_STARTS.iter().any(|starts| starts.contains(*symbol))
    };
    let found: String = rows
        .iter()
        .flat_map(|(_, row)| row.chars())
        .filter(is_start)
        .collect();
    let is_used = |starts: &&str| {
        let is_unique_start =
            |symbol| starts.contains(symbol) && found.matches(symbol).count() == 1;
        found.contains(&starts[..1]) && found.chars().all(is_unique_start)
    };
    let Some(starts) = PELITA_STARTS.into_iter().find(is_used) else {
        return;
    };
    let renumbered = |symbol: char| match starts.find(symbol) {
        Some(seat) => char::from(tiles::DIGITS.as_bytes()[seat]),
        None => symbol,
    };
    for (_, row) in rows {
        *row = row.chars().map(renumbered).collect();
    }
}

/// Returns a map's symbols, and the tiles that a duck or an enemy can reach without crossing an edge.
/// A map with an error has neither, and is reported when its maze is built.
fn reachable_area(rows: &MapRows) -> Option<(Grid<char>, Vec<IVec2>)> {
    let symbols = rows.to_maze_grid(&tiles::ron_symbols(), tiles::WALL).ok()?;
    let maze = Maze::from_symbols(symbols.clone());
    let actors = format!("{}{}{}", tiles::DUCK, tiles::ENEMY, tiles::DIGITS);
    let (_, reached) = maze.distances_within(symbols.find(&actors), UNREACHABLE, MoverKind::Enemy);
    Some((symbols, reached))
}

/// Returns whether walls keep every duck and enemy from the map's edges and the ends of its rows.
fn is_walled_in(rows: &MapRows) -> bool {
    let Some((symbols, reached)) = reachable_area(rows) else {
        return false;
    };
    let row_ends: Vec<i32> = rows
        .to_strings()
        .iter()
        .rev()
        .map(|row| row.trim_end().chars().count() as i32)
        .collect();
    reached.iter().all(|tile| {
        tile.min_element() > 0
            && tile.y < symbols.size().y - 1
            && tile.x < row_ends[tile.y as usize] - 1
    })
}

/// Returns whether a duck or an enemy can reach an opening in the map's edge that faces another.
fn has_open_edges(rows: &MapRows) -> bool {
    let Some((symbols, reached)) = reachable_area(rows) else {
        return false;
    };
    // In a thinner map, opposite edges are the same tile or are neighbours already.
    if symbols.size().min_element() < 3 {
        return false;
    }
    let joined = Maze::from_symbols(symbols.with_wrapping(true));
    reached.into_iter().any(|tile| {
        Direction::ALL.into_iter().any(|direction| {
            !joined.terrain.contains(tile + direction.step())
                && joined.can_step(tile, direction, MoverKind::Enemy)
        })
    })
}
