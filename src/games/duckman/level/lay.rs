//! Reading the rows of a `.lay` file, which is one maze written as plain text.

use super::tiles;
use crate::grid::level::{map_rows::MapRows, source::LineColumn};

/// Tidies the text of a `.lay` file, and calls `read` with the rows of its map.
pub(super) fn with_rows<T>(text: &str, read: impl FnOnce(MapRows) -> T) -> T {
    // Word processors and web pages turn spaces into no-break spaces.
    let text = text
        .replace('\u{a0}', " ")
        .replace(tiles::LAY_WALL, &tiles::WALL.to_string());
    let rows: Vec<_> = text
        .lines()
        .zip(1..)
        .map(|(line, number)| (LineColumn::line(number), line.trim_end()))
        .filter(|(_, line)| !line.is_empty())
        .collect();
    let rows = without_indentation(&rows).unwrap_or(rows);
    read(rows.into_iter().collect())
}

/// Returns the rows without their leading spaces, if those spaces are only indentation.
///
/// A space is also the symbol for floor. So the spaces count as indentation only if removing them
/// leaves a rectangle with walls all round.
fn without_indentation<'a>(rows: &[(LineColumn, &'a str)]) -> Option<Vec<(LineColumn, &'a str)>> {
    let mut trimmed_rows = Vec::new();
    for &(location, row) in rows {
        let trimmed = row.trim_start();
        let indentation = &row[..row.len() - trimmed.len()];
        trimmed_rows.push((location.after(indentation), trimmed));
    }
    let &(_, top) = trimmed_rows.first()?;
    let &(_, bottom) = trimmed_rows.last()?;
    let has_side_walls = |row: &str| {
        row.len() == top.len() && row.starts_with(tiles::WALL) && row.ends_with(tiles::WALL)
    };
    let is_enclosed = top.chars().all(|symbol| symbol == tiles::WALL)
        && bottom == top
        && trimmed_rows.iter().all(|(_, row)| has_side_walls(row));
    is_enclosed.then_some(trimmed_rows)
}
