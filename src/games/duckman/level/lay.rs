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
        space::{direction::Direction, paths::UNREACHABLE},
    },
};

/// The two ways in which the game Pelita marks its four starts, each in seat order.
const PELITA_STARTS: [&str; 2] = ["0123", "axby"];

/// A line of the file, and where it starts.
type LocatedLine<'a> = (LineColumn, &'a str);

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
        let lines: Vec<LocatedLine> = (1..).map(LineColumn::line).zip(text.lines()).collect();
        let is_in_map = |&(_, line): &LocatedLine| !is_blank(line) && !is_numbers(line);
        let (header, rest) = lines.split_at(lines.iter().position(is_in_map).unwrap_or(0));

        let rows = map_lines(&without_indentation(rest));
        check_stated_size(header, &rows)?;
        let mut rows: Vec<_> = rows
            .into_iter()
            .map(|(location, row)| (location, row.to_owned()))
            .collect();
        renumber_pelita_starts(&mut rows);
        Ok(Self { rows })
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
fn map_width(lines: &[LocatedLine]) -> usize {
    let widths = lines
        .iter()
        .map(|(_, line)| line.trim_end().chars().count());
    widths.max().unwrap_or(0)
}

/// Checks that any numbers above the map are its width and its height, in either order, or just
/// one of them.
fn check_stated_size(header: &[LocatedLine], rows: &[LocatedLine]) -> Result<(), Problem> {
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

/// Returns the lines without their leading spaces, if those spaces are only indentation.
///
/// A space is also the symbol for floor. So a row's own spaces count as indentation only if
/// removing them leaves a rectangle with walls all round. Otherwise only a margin that every row
/// shares is removed, and only if the top row starts with a wall there.
fn without_indentation<'a>(lines: &[LocatedLine<'a>]) -> Vec<LocatedLine<'a>> {
    let rows = || {
        lines
            .iter()
            .map(|&(_, line)| line)
            .filter(|line| !is_blank(line))
    };
    let indentation = |row: &'a str| &row[..row.len() - row.trim_start().len()];
    let (Some(top), Some(bottom)) = (rows().next(), rows().next_back()) else {
        return Vec::new();
    };
    let top_wall = top.trim();
    let has_side_walls = |row: &str| {
        row.len() == top_wall.len() && row.starts_with(tiles::WALL) && row.ends_with(tiles::WALL)
    };
    let is_enclosed = top_wall.chars().all(|symbol| symbol == tiles::WALL)
        && bottom.trim() == top_wall
        && rows().map(str::trim).all(has_side_walls);
    let margin = indentation(top);
    let has_margin = top_wall.starts_with(tiles::WALL) && rows().all(|row| row.starts_with(margin));

    let unindent = |&(location, line): &LocatedLine<'a>| {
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
fn map_lines<'a>(lines: &[LocatedLine<'a>]) -> Vec<LocatedLine<'a>> {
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

/// Returns whether a duck or an enemy can reach an opening in the map's edge that faces another.
fn has_open_edges(rows: &MapRows) -> bool {
    // A map with an error is reported when its maze is built.
    let Ok(symbols) = rows.to_maze_grid(&tiles::ron_symbols(), tiles::WALL) else {
        return false;
    };
    // In a thinner map, opposite edges are the same tile or are neighbours already.
    if symbols.size().min_element() < 3 {
        return false;
    }
    let closed = Maze::from_symbols(symbols.clone());
    let joined = Maze::from_symbols(symbols.with_wrapping(true));
    let actors = format!("{}{}{}", tiles::DUCK, tiles::ENEMY, tiles::DIGITS);
    let steps = closed.distances_from(closed.symbols.find(&actors), MoverKind::Enemy);
    let leads_across = |tile: IVec2| {
        Direction::ALL.into_iter().any(|direction| {
            !steps.contains(tile + direction.step())
                && joined.can_step(tile, direction, MoverKind::Enemy)
        })
    };
    steps
        .tiles()
        .any(|tile| steps[tile] != UNREACHABLE && leads_across(tile))
}
