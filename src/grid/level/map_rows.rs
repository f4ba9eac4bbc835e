//! A map written as rows of text, and the legend that turns it into a grid.

use bevy::math::IVec2;

use super::{
    ron_cursor::RonCursor,
    source::{LineColumn, Problem},
};
use crate::grid::space::position::Grid;

pub(crate) const MAX_MAP_SIDE: usize = 256;

/// The rows of a map, top first, each with the place where it starts in its file.
pub(crate) struct MapRows<'a>(Vec<(LineColumn, &'a str)>);

impl<'a> FromIterator<(LineColumn, &'a str)> for MapRows<'a> {
    fn from_iter<I: IntoIterator<Item = (LineColumn, &'a str)>>(rows: I) -> Self {
        Self(rows.into_iter().collect())
    }
}

impl<'a> MapRows<'a> {
    /// Rows that came from the next list of strings after `spot`, which moves past them.
    pub(crate) fn from_ron(spot: &mut RonCursor, rows: &'a [String]) -> Self {
        rows.iter()
            .take(MAX_MAP_SIDE + 1)
            .map(|row| (spot.next_string(row), row.as_str()))
            .collect()
    }

    pub(crate) fn to_strings(&self) -> Vec<String> {
        self.0.iter().map(|&(_, text)| text.to_owned()).collect()
    }

    pub(crate) fn start(&self) -> LineColumn {
        self.0
            .first()
            .map_or(LineColumn::START, |&(place, _)| LineColumn {
                line: place.line.max(1),
                column: place.column.max(1),
            })
    }

    pub(crate) fn location_of(&self, tile: IVec2) -> LineColumn {
        self.0[self.0.len() - 1 - tile.y as usize]
            .0
            .right(tile.x as usize)
    }

    /// A problem with some tiles, placed at the first of them.
    pub(crate) fn problem_on(
        &self,
        tiles: impl IntoIterator<Item = IVec2>,
        cause: impl Into<String>,
    ) -> Problem {
        let tiles = Vec::from_iter(tiles);
        let place = tiles
            .first()
            .map_or(self.start(), |&tile| self.location_of(tile));
        Problem {
            tiles,
            ..place.problem(cause)
        }
    }

    pub(crate) fn require_equal_widths(&self) -> Result<(), Problem> {
        let mut lengths = self
            .0
            .iter()
            .map(|&(place, row)| (place, row.chars().count()));
        let width = lengths.next().map_or(0, |(_, length)| length);
        lengths
            .find(|&(_, length)| length != width)
            .map_or(Ok(()), |(place, length)| {
                let cause = format!("this row has {length} characters, but the first has {width}");
                Err(place.right(length.min(width)).problem(cause))
            })
    }

    /// The map's characters, with short rows filled out with `fill`. Each must be one of `known`.
    pub(crate) fn to_grid(&self, known: &str, fill: char) -> Result<Grid<char>, Problem> {
        if let Some((place, _)) = self.0.get(MAX_MAP_SIDE) {
            return Err(place.problem(format!(
                "the map is taller than the limit of {MAX_MAP_SIDE} rows"
            )));
        }
        let rows: Vec<Vec<char>> = self
            .0
            .iter()
            .map(|(_, row)| row.chars().collect())
            .collect();
        for (row, (place, _)) in rows.iter().zip(&self.0) {
            if let Some(column) = row.iter().position(|&symbol| !known.contains(symbol)) {
                let cause = format!("unknown tile {:?}; the tiles are \"{known}\"", row[column]);
                return Err(place.right(column).problem(cause));
            }
            if row.len() > MAX_MAP_SIDE {
                let cause = format!("the map is wider than the limit of {MAX_MAP_SIDE} columns");
                return Err(place.right(MAX_MAP_SIDE).problem(cause));
            }
        }
        let width = rows.iter().map(Vec::len).max().filter(|&width| width > 0);
        let width = width.ok_or_else(|| self.start().problem("the map is empty"))?;
        Ok(Grid::from_fn(
            IVec2::new(width as i32, rows.len() as i32),
            |tile| {
                *rows[rows.len() - 1 - tile.y as usize]
                    .get(tile.x as usize)
                    .unwrap_or(&fill)
            },
        ))
    }

    /// The one tile among `found`, where a map must have exactly one `what`.
    pub(crate) fn require_one(
        &self,
        mut found: impl Iterator<Item = IVec2>,
        what: &str,
    ) -> Result<IVec2, Problem> {
        match (found.next(), found.next()) {
            (Some(tile), None) => Ok(tile),
            (None, _) => Err(self.start().problem(format!("the map has no {what}"))),
            (Some(first), Some(second)) => {
                let LineColumn { line, column } = self.location_of(first);
                let cause =
                    format!("a second {what}; the first is at line {line}, column {column}");
                Err(self.problem_on([second, first].into_iter().chain(found), cause))
            }
        }
    }
}

impl Grid<char> {
    /// The tiles that hold any of `symbols`, in reading order.
    pub(crate) fn find(&self, symbols: &str) -> impl Iterator<Item = IVec2> {
        self.iter()
            .filter(|&(_, &symbol)| symbols.contains(symbol))
            .map(|(tile, _)| tile)
    }
}
