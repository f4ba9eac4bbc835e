//! A map written as rows of text: turning it into a grid, and locating its tiles in the file.

use bevy::math::IVec2;

use super::{
    ron_cursor::RonCursor,
    source::{LineColumn, Problem},
};
use crate::grid::space::map::Grid;

/// The greatest width or height of a map, in tiles.
pub(crate) const MAX_MAP_SIDE: usize = 256;

/// The rows of a map, top first, each with the location where it starts in its file.
pub(crate) struct MapRows<'a>(Vec<(LineColumn, &'a str)>);

impl<'a> FromIterator<(LineColumn, &'a str)> for MapRows<'a> {
    fn from_iter<I: IntoIterator<Item = (LineColumn, &'a str)>>(rows: I) -> Self {
        Self(rows.into_iter().collect())
    }
}

impl<'a> MapRows<'a> {
    /// Locates `rows` in the next list of strings after `cursor`, and moves the cursor past them.
    pub(crate) fn from_ron(cursor: &mut RonCursor, rows: &'a [String]) -> Self {
        rows.iter()
            // One row too many is enough for `to_grid` to report that the map is too tall.
            .take(MAX_MAP_SIDE + 1)
            .map(|row| (cursor.next_string(row), row.as_str()))
            .collect()
    }

    pub(crate) fn to_strings(&self) -> Vec<String> {
        self.0.iter().map(|&(_, text)| text.to_owned()).collect()
    }

    /// Returns the location of the map's first character.
    pub(crate) fn start(&self) -> LineColumn {
        let Some((first, _)) = self.0.first() else {
            return LineColumn::START;
        };
        // A border that a parser has added is not in the file, and lies at line or column 0.
        LineColumn {
            line: first.line.max(1),
            column: first.column.max(1),
        }
    }

    pub(crate) fn location_of(&self, tile: IVec2) -> LineColumn {
        let row_from_top = self.0.len() - 1 - tile.y as usize;
        let (row_start, _) = self.0[row_from_top];
        row_start.right(tile.x as usize)
    }

    /// Creates a problem that concerns some tiles, located at the first of them.
    pub(crate) fn problem_on(
        &self,
        tiles: impl IntoIterator<Item = IVec2>,
        message: impl Into<String>,
    ) -> Problem {
        let tiles = Vec::from_iter(tiles);
        let location = tiles
            .first()
            .map_or(self.start(), |&tile| self.location_of(tile));
        Problem {
            tiles,
            ..location.problem(message)
        }
    }

    pub(crate) fn require_equal_widths(&self) -> Result<(), Problem> {
        let width = self.0.first().map_or(0, |(_, row)| row.chars().count());
        for (row_start, row) in &self.0 {
            let length = row.chars().count();
            if length != width {
                let message =
                    format!("this row has {length} characters, but the first has {width}");
                return Err(row_start.right(length.min(width)).problem(message));
            }
        }
        Ok(())
    }

    /// Returns the map's characters as a grid, with short rows filled out with `padding`.
    /// It is an error if the map is empty or too large, or has a character that is not in
    /// `symbols`.
    pub(crate) fn to_grid(&self, symbols: &str, padding: char) -> Result<Grid<char>, Problem> {
        if let Some((row_start, _)) = self.0.get(MAX_MAP_SIDE) {
            let message = format!("the map is taller than the limit of {MAX_MAP_SIDE} rows");
            return Err(row_start.problem(message));
        }
        let mut rows = Vec::with_capacity(self.0.len());
        for (row_start, text) in &self.0 {
            let row: Vec<char> = text.chars().collect();
            if let Some(column) = row.iter().position(|&symbol| !symbols.contains(symbol)) {
                let message = format!(
                    "unknown tile {:?}; the tiles are \"{symbols}\"",
                    row[column]
                );
                return Err(row_start.right(column).problem(message));
            }
            if row.len() > MAX_MAP_SIDE {
                let message = format!("the map is wider than the limit of {MAX_MAP_SIDE} columns");
                return Err(row_start.right(MAX_MAP_SIDE).problem(message));
            }
            rows.push(row);
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if width == 0 {
            return Err(self.start().problem("the map is empty"));
        }
        let size = IVec2::new(width as i32, rows.len() as i32);
        Ok(Grid::from_fn(size, |tile| {
            // The file has the top row first, but y points up.
            let row = &rows[rows.len() - 1 - tile.y as usize];
            row.get(tile.x as usize).copied().unwrap_or(padding)
        }))
    }

    /// Returns the only tile in `tiles`. If there are none or several, the error calls them `name`.
    pub(crate) fn require_one(
        &self,
        mut tiles: impl Iterator<Item = IVec2>,
        name: &str,
    ) -> Result<IVec2, Problem> {
        let Some(first) = tiles.next() else {
            return Err(self.start().problem(format!("the map has no {name}")));
        };
        let Some(second) = tiles.next() else {
            return Ok(first);
        };
        let LineColumn { line, column } = self.location_of(first);
        let message = format!("a second {name}; the first is at line {line}, column {column}");
        Err(self.problem_on([second, first].into_iter().chain(tiles), message))
    }
}
