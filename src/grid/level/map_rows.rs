//! A map written as rows of text: turning it into a grid, and locating its tiles in the file.

use bevy::math::IVec2;

use super::{
    ron_cursor::RonCursor,
    source::{LineColumn, Problem, SourceText, TextOrigin},
    text::NO_BREAK_SPACE,
};
use crate::grid::space::map::Grid;

/// The greatest width or height of a map, in tiles.
pub(crate) const MAX_MAP_SIDE: usize = 256;

/// The most cells that all of a level's maps may have together, once their short rows are filled
/// out. It is sixteen maps of the largest size.
pub(crate) const MAX_LEVEL_CELLS: usize = 1 << 20;
const TOO_MANY_CELLS: &str = "with this map, the level is over the limit of 1,048,576 cells in all";
/// The same limit for the level in a replay or a save. A stored game must always open, so this is
/// more than any level file can expand to.
const MAX_STORED_CELLS: usize = 100 << 20;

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

    /// Locates each of a level's `maps` in turn after `cursor`, so that identical rows get their own
    /// line numbers. It is an error if the maps have too many cells in all.
    pub(crate) fn list_from_ron(
        source: &SourceText,
        mut cursor: RonCursor,
        maps: impl IntoIterator<Item = &'a Vec<String>>,
    ) -> Result<Vec<Self>, Problem> {
        let max_cells = match source.origin {
            TextOrigin::StoredGame => MAX_STORED_CELLS,
            // Only a draft can be longer than a level file, and a draft must always open.
            TextOrigin::File | TextOrigin::Challenge => MAX_LEVEL_CELLS.max(source.text.len()),
        };
        let mut cells = 0;
        let mut located = Vec::new();
        for map in maps {
            let rows = Self::from_ron(&mut cursor, map);
            cells += rows.cell_count();
            if cells > max_cells {
                return Err(rows.start().problem(TOO_MANY_CELLS));
            }
            located.push(rows);
        }
        Ok(located)
    }

    /// Returns the size of the map's grid. A map that is too wide has its own error.
    pub(crate) fn cell_count(&self) -> usize {
        let width = self.0.iter().map(|(_, row)| row.chars().count()).max();
        width.unwrap_or(0).min(MAX_MAP_SIDE) * self.0.len()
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
        self.to_converted_grid(symbols, padding, |symbol| symbol)
    }

    /// Works like [`Self::to_grid`] for a map whose floor is a space, which a no-break space may
    /// stand for.
    pub(crate) fn to_maze_grid(&self, symbols: &str, padding: char) -> Result<Grid<char>, Problem> {
        self.to_converted_grid(symbols, padding, |symbol| match symbol {
            NO_BREAK_SPACE => ' ',
            _ => symbol,
        })
    }

    fn to_converted_grid(
        &self,
        symbols: &str,
        padding: char,
        convert: impl Fn(char) -> char,
    ) -> Result<Grid<char>, Problem> {
        if let Some((row_start, _)) = self.0.get(MAX_MAP_SIDE) {
            let message = format!("the map is taller than the limit of {MAX_MAP_SIDE} rows");
            return Err(row_start.problem(message));
        }
        let mut rows = Vec::with_capacity(self.0.len());
        for (row_start, text) in &self.0 {
            let row: Vec<char> = text.chars().map(&convert).collect();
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
