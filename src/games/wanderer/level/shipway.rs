//! Steven Shipway's "screen" format: 16 rows of 40 cells with no border, a title and a move limit.
//!
//! A dialect of the format opens with a size such as `40x17`, and labels its title and move limit.

use super::file::{CaveFile, ClassicCave, located_lines, parse_move_limit};
use crate::{
    games::wanderer::objects::{DUCK, EMPTY, ObjectFlags, ROCK, WALL, all_symbols, symbol_has},
    grid::level::{
        map_rows::MAX_MAP_SIDE,
        source::{LineColumn, Problem},
        text::pluralise,
    },
};

/// The size of a screen that does not state one.
const DEFAULT_WIDTH: usize = 40;
const DEFAULT_HEIGHT: usize = 16;

/// A line of the file, and where it starts.
type LocatedLine<'a> = (LineColumn, &'a str);

/// The details that follow a screen's map.
struct ScreenDetails<'a> {
    title: &'a str,
    /// The move limit, or 0 for no limit.
    limit: u32,
}

/// Returns whether `text` could be a screen. The format has no header, so the duck is the only
/// sign.
pub(in crate::games) fn is_shipway(text: &str) -> bool {
    text.contains(DUCK.symbol)
}

pub(super) fn parse(text: &str) -> Result<ClassicCave, Problem> {
    let all_lines: Vec<LocatedLine> = located_lines(text).collect();
    let stated_size = match all_lines.first() {
        Some(&(location, line)) => parse_size_line(location, line)?,
        None => None,
    };
    let (width, height) = stated_size.unwrap_or((DEFAULT_WIDTH, DEFAULT_HEIGHT));
    let header_lines = usize::from(stated_size.is_some());
    let lines = &all_lines[header_lines..];
    let first_row_line = 1 + header_lines;

    let mut cells = Vec::new();
    for &(location, row) in lines.iter().take(height) {
        cells.push(parse_row(location, row, width)?);
    }
    let Some((rows, detail_lines)) = lines.split_at_checked(height) else {
        let message = format!(
            "a file with '@' is a Wanderer screen of {height} rows, but this one ends after {}",
            lines.len()
        );
        return Err(LineColumn::line(first_row_line + lines.len()).problem(message));
    };

    let mut warnings = Vec::new();
    let details = if stated_size.is_some() {
        // A stated height includes the bottom wall, which `with_border` adds to every screen.
        cells.pop_if(|row| row.iter().all(|&cell| cell == WALL));
        parse_labelled_details(detail_lines)?
    } else {
        let (_, first_row) = rows[0];
        parse_plain_details(detail_lines, first_row.len(), &mut warnings)?
    };
    reject_maze(rows)?;
    warnings.extend(remove_extra_monsters(&mut cells, first_row_line));

    let map = with_border(&cells, width);
    // The border is not in the file, so it is located on the line before the map and in column 0.
    let row_starts = (first_row_line - 1..)
        .take(map.len())
        .map(|line| LineColumn { line, column: 0 })
        .collect();
    Ok(ClassicCave {
        file: CaveFile::new(details.title, details.limit, map),
        row_starts,
        warnings,
    })
}

fn with_border(cells: &[Vec<char>], width: usize) -> Vec<String> {
    let wall_row = WALL.to_string().repeat(width + 2);
    let mut rows = vec![wall_row.clone()];
    for row in cells {
        rows.push(format!("{WALL}{}{WALL}", String::from_iter(row)));
    }
    rows.push(wall_row);
    rows
}

/// Returns the width and height in a line such as `40x17`, or `None` if the line is not a size.
fn parse_size_line(location: LineColumn, line: &str) -> Result<Option<(usize, usize)>, Problem> {
    /// The border adds two cells to each side.
    const MAX_SIDE: usize = MAX_MAP_SIDE - 2;
    let Some((width, height)) = line.trim().split_once(['x', 'X']) else {
        return Ok(None);
    };
    if !is_number(width) || !is_number(height) {
        return Ok(None);
    }
    let parse_side = |word: &str| match word.trim().parse() {
        Ok(side @ 1..=MAX_SIDE) => Ok(side),
        _ => Err(location.problem(format!(
            "each side must be from 1 to the limit of {MAX_SIDE}"
        ))),
    };
    Ok(Some((parse_side(width)?, parse_side(height)?)))
}

fn is_number(word: &str) -> bool {
    let digits = word.trim().trim_start_matches('+');
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Converts one row of a screen to `width` of the symbols that a RON cave uses.
fn parse_row(location: LineColumn, row: &str, width: usize) -> Result<Vec<char>, Problem> {
    const TAB_STOP: usize = 8;
    let known_symbols = all_symbols();
    let mut cells = Vec::new();
    for symbol in row.chars().take(width + 1) {
        match symbol {
            // Some editors turn a run of spaces into tabs.
            '\t' => cells.resize((cells.len() + 1).next_multiple_of(TAB_STOP), EMPTY),
            ' ' | '-' | '\u{a0}' => cells.push(EMPTY),
            '|' => cells.push('\\'),
            _ if symbol != EMPTY && known_symbols.contains(symbol) => cells.push(symbol),
            // Screens decorate their maps with lettering, full stops included, which acts as rock.
            _ => cells.push(ROCK),
        }
    }
    if cells.len() > width {
        let message = format!("a screen's row has at most {width} cells");
        return Err(location.right(width).problem(message));
    }
    cells.resize(width, EMPTY);
    Ok(cells)
}

/// Reads a title line, and takes the first later line that is only a number as the move limit.
/// Any other lines are notes.
fn parse_plain_details<'a>(
    lines: &[LocatedLine<'a>],
    row_length: usize,
    warnings: &mut Vec<Problem>,
) -> Result<ScreenDetails<'a>, Problem> {
    let is_divider = |line: &str| line.trim_matches([WALL, ROCK]).is_empty();
    let has_number = |lines: &[LocatedLine]| lines.iter().any(|(_, line)| is_number(line));
    let (title, notes) = match lines {
        // A number with no other after it is a move limit whose title line was left out.
        [(_, first), later @ ..] if is_number(first) && !has_number(later) => ("", lines),
        [(_, first), later @ ..] if is_divider(first) => ("", later),
        [(_, first), later @ ..] => (*first, later),
        [] => ("", lines),
    };
    if let Some(&(location, line)) = notes.iter().find(|(_, line)| is_number(line)) {
        let limit = parse_move_limit(location, line.trim())?;
        return Ok(ScreenDetails { title, limit });
    }

    // With no move limit, the notes may really be something else that the author should hear about.
    let is_map_row = |line: &str| {
        line.len() == row_length
            && line.starts_with(WALL)
            && line.ends_with(WALL)
            && !is_divider(line)
    };
    if let Some((location, _)) = notes.iter().find(|(_, line)| is_map_row(line)) {
        return Err(location.problem(format!(
            "the map goes on here, but a screen ends after {DEFAULT_HEIGHT} rows"
        )));
    }
    let starts_with_digit = |line: &str| {
        line.trim_start()
            .starts_with(|first: char| first.is_ascii_digit())
    };
    if let Some((location, _)) = notes.iter().find(|(_, line)| starts_with_digit(line)) {
        warnings
            .push(location.problem("this is read as a note, since a move limit is a number alone"));
    }
    Ok(ScreenDetails { title, limit: 0 })
}

/// Reads the title and the move limit from lines such as `Title:Three Steps` and `Time:30`.
fn parse_labelled_details<'a>(lines: &[LocatedLine<'a>]) -> Result<ScreenDetails<'a>, Problem> {
    let find_value = |wanted_label: &str| {
        lines.iter().find_map(|&(location, line)| {
            let (label, value) = line.split_once(':')?;
            let is_wanted = label.trim().eq_ignore_ascii_case(wanted_label);
            is_wanted.then(|| (location, value.trim()))
        })
    };
    let title = find_value("title").map_or("", |(_, title)| title);
    let limit = match find_value("time") {
        None | Some((_, "" | "-1")) => 0,
        Some((location, moves)) => parse_move_limit(location, moves)?,
    };
    Ok(ScreenDetails { title, limit })
}

/// Rejects a map that is mostly dots and has no star or exit. Such a map is a Duck-Man maze whose
/// author wrote '@' for the player.
fn reject_maze(rows: &[LocatedLine]) -> Result<(), Problem> {
    let contents: Vec<char> = rows
        .iter()
        .flat_map(|(_, row)| row.chars())
        .filter(|&symbol| !"#% \t".contains(symbol))
        .collect();
    let is_goal = |&symbol: &char| symbol_has(symbol, ObjectFlags::REQUIRED | ObjectFlags::EXIT);
    let dot_count = contents.iter().filter(|&&symbol| symbol == '.').count();
    if contents.iter().any(is_goal) || 2 * dot_count <= contents.len() {
        return Ok(());
    }
    let duck_location = rows.iter().find_map(|(row_start, row)| {
        let (before_duck, _) = row.split_once(DUCK.symbol)?;
        Some(row_start.after(before_duck))
    });
    Err(duck_location
        .unwrap_or(LineColumn::START)
        .problem("this map has dots, but no star and no exit"))
}

/// Removes every monster but the last, counting down each column from the left, because a screen
/// has only one. Returns a warning at the first monster that it removes.
fn remove_extra_monsters(cells: &mut [Vec<char>], first_row_line: usize) -> Option<Problem> {
    let width = cells.first()?.len();
    let height = cells.len();
    let mut removed: Vec<(usize, usize)> = (0..width)
        .flat_map(|column| (0..height).map(move |row| (column, row)))
        .filter(|&(column, row)| symbol_has(cells[row][column], ObjectFlags::MONSTER))
        .collect();
    removed.pop();
    for &(column, row) in &removed {
        cells[row][column] = EMPTY;
    }
    let &(column, row) = removed.first()?;
    let message = format!(
        "a screen keeps only its last monster, so it drops {}",
        pluralise(removed.len(), "other", "others")
    );
    Some(
        LineColumn::line(first_row_line + row)
            .right(column)
            .problem(message),
    )
}
