//! Ian Holyer's format: a line with the width, height and move limit, a title line, and the map.

use super::file::{CaveFile, ClassicCave, located_lines, parse_move_limit};
use crate::grid::level::{
    map_rows::MAX_MAP_SIDE,
    source::{LineColumn, Problem},
};

/// Returns whether the first line of `text` is exactly three numbers.
pub(in crate::games) fn is_holyer(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let words: Vec<_> = first_line.split_whitespace().take(4).collect();
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    words.len() == 3 && words.iter().all(is_number)
}

pub(super) fn parse(text: &str) -> Result<ClassicCave, Problem> {
    let mut lines = located_lines(text).skip_while(|(_, line)| line.is_empty());
    let (header_start, header) = lines.next().unwrap_or((LineColumn::START, ""));
    let mut numbers = header.split_whitespace();
    let width = parse_side(header_start, "width", numbers.next())?;
    let height = parse_side(header_start, "height", numbers.next())?;
    let limit = parse_move_limit(header_start, numbers.next().unwrap_or_default())?;
    // The title may be blank, so blank lines are skipped only after it.
    let (title_start, title) = lines.next().unwrap_or((header_start, ""));
    let (row_starts, rows): (Vec<_>, Vec<_>) = lines.filter(|(_, line)| !line.is_empty()).unzip();

    if let Some(extra_row) = row_starts.get(height) {
        return Err(extra_row.problem(format!(
            "one row more than the {height} that the first line promises"
        )));
    }
    for (row_start, row) in row_starts.iter().zip(&rows) {
        let length = row.chars().count();
        if length != width {
            let message =
                format!("this row has {length} characters, but the first line promises {width}");
            return Err(row_start.right(length.min(width)).problem(message));
        }
    }
    if rows.len() < height {
        let last_line = row_starts.last().unwrap_or(&title_start).line;
        let message = format!(
            "a row is missing: there are {}, but the first line promises {height}",
            rows.len()
        );
        return Err(LineColumn::line(last_line + 1).problem(message));
    }

    let map = rows.into_iter().map(str::to_owned).collect();
    Ok(ClassicCave {
        file: CaveFile::new(title, limit, map),
        row_starts,
        warnings: Vec::new(),
    })
}

/// Parses the width or the height, which includes the border.
fn parse_side(location: LineColumn, name: &str, word: Option<&str>) -> Result<usize, Problem> {
    word.and_then(|word| word.parse().ok())
        .filter(|side| (3..=MAX_MAP_SIDE).contains(side))
        .ok_or_else(|| {
            location.problem(format!(
                "the {name} must be from 3 to the limit of {MAX_MAP_SIDE}"
            ))
        })
}
