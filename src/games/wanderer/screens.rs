//! Steven Shipway's screens, and the dialect of them that opens with a size such as `40x17`.

use super::{
    formats::{Placed, limit, lines},
    legend::{self, EMPTY, ObjectFlags, ROCK, WALL},
    level::CaveFile,
};
use crate::grid::level::{
    loaded::pluralise,
    map_rows::MAX_MAP_SIDE,
    source::{LineColumn, Problem},
};

/// Columns and rows, where the file does not say.
const USUAL_SIZE: (usize, usize) = (40, 16);

/// A line of the file, and where it starts.
type Line<'a> = (LineColumn, &'a str);

pub(in crate::games) fn is_shipway(text: &str) -> bool {
    text.contains(legend::DUCK.symbol)
}

pub(super) fn read(text: &str) -> Result<Placed, Problem> {
    let lines = Vec::from_iter(lines(text));
    let stated = lines
        .first()
        .map(|&first| stated_size(first))
        .transpose()?
        .flatten();
    let ((width, height), lines) =
        stated.map_or((USUAL_SIZE, &lines[..]), |size| (size, &lines[1..]));
    let first_line = 1 + usize::from(stated.is_some());
    let mut cells = lines
        .iter()
        .take(height)
        .map(|&row| cells_of(row, width))
        .collect::<Result<Vec<_>, _>>()?;
    let Some((rows, rest)) = lines.split_at_checked(height) else {
        let cause = format!(
            "a file with '@' is a Wanderer screen of {height} rows, but this one ends after {}",
            lines.len()
        );
        return Err(LineColumn::line(first_line + lines.len()).problem(cause));
    };
    let mut warnings = Vec::new();
    let (name, limit) = match stated {
        Some(_) => {
            // The size counts the bottom wall, which every cave is given below.
            cells.pop_if(|row| row.iter().all(|&cell| cell == WALL));
            labelled_details(rest)?
        }
        None => plain_details(rest, rows[0].1, &mut warnings)?,
    };
    refuse_a_maze(rows)?;
    warnings.extend(keep_last_monster(&mut cells, first_line));

    let border = || std::iter::once(WALL.to_string().repeat(width + 2));
    let map = border()
        .chain(
            cells
                .iter()
                .map(|row| format!("{WALL}{}{WALL}", String::from_iter(row))),
        )
        .chain(border());
    // The border is not in the file, so it lies before the first row and at column 0.
    let places = (first_line - 1..)
        .take(cells.len() + 2)
        .map(|line| LineColumn { line, column: 0 })
        .collect();
    Ok(Placed {
        file: CaveFile::new(name, limit, map.collect()),
        places,
        warnings,
    })
}

fn stated_size((place, line): Line) -> Result<Option<(usize, usize)>, Problem> {
    const LONGEST: usize = MAX_MAP_SIDE - 2;
    let Some((width, height)) = line
        .trim()
        .split_once(['x', 'X'])
        .filter(|&(a, b)| is_number(a) && is_number(b))
    else {
        return Ok(None);
    };
    let side = |word: &str| {
        word.trim()
            .parse()
            .ok()
            .filter(|side| (1..=LONGEST).contains(side))
    };
    let refusal = || {
        place.problem(format!(
            "each side must be from 1 to the limit of {LONGEST}"
        ))
    };
    side(width).zip(side(height)).map(Some).ok_or_else(refusal)
}

fn is_number(word: &str) -> bool {
    let digits = word.trim().trim_start_matches('+');
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn cells_of((place, line): Line, width: usize) -> Result<Vec<char>, Problem> {
    const TAB_STOP: usize = 8;
    let (known, mut cells) = (legend::symbols(), Vec::new());
    for symbol in line.chars().take(width + 1) {
        match symbol {
            // Some editors turn a run of spaces into tabs.
            '\t' => cells.resize((cells.len() + 1).next_multiple_of(TAB_STOP), EMPTY),
            ' ' | '-' | '\u{a0}' => cells.push(EMPTY),
            '|' => cells.push('\\'),
            _ if symbol != EMPTY && known.contains(symbol) => cells.push(symbol),
            _ => cells.push(ROCK),
        }
    }
    if cells.len() > width {
        return Err(place
            .right(width)
            .problem(format!("a screen's row has at most {width} cells")));
    }
    cells.resize(width, EMPTY);
    Ok(cells)
}

/// The title and the move limit from a title line and the first number after it. Other lines are notes.
fn plain_details<'a>(
    rest: &[Line<'a>],
    first_row: &str,
    warnings: &mut Vec<Problem>,
) -> Result<(&'a str, u32), Problem> {
    let is_row = |line: &str| {
        line.len() == first_row.len() && line.starts_with(WALL) && line.ends_with(WALL)
    };
    let is_rule = |line: &str| line.trim_matches([WALL, ROCK]).is_empty();
    let (name, notes) = match rest {
        // A number with no other after it is a limit whose title line was left out.
        [(_, first), later @ ..]
            if is_number(first) && !later.iter().any(|(_, line)| is_number(line)) =>
        {
            ("", rest)
        }
        [(_, title), later @ ..] => (if is_rule(title) { "" } else { *title }, later),
        [] => ("", rest),
    };
    if let Some(&(place, line)) = notes.iter().find(|(_, line)| is_number(line)) {
        return Ok((name, limit(place, line.trim())?));
    }
    if let Some((place, _)) = notes
        .iter()
        .find(|(_, line)| is_row(line) && !is_rule(line))
    {
        return Err(place.problem(format!(
            "the map goes on here, but a screen ends after {} rows",
            USUAL_SIZE.1
        )));
    }
    let doubtful = notes
        .iter()
        .find(|(_, line)| line.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    warnings.extend(doubtful.map(|(place, _)| {
        place.problem("this is read as a note, since a move limit is a number alone")
    }));
    Ok((name, 0))
}

/// The same from lines such as `Time:30` and `Title:Three Steps`.
fn labelled_details<'a>(rest: &[Line<'a>]) -> Result<(&'a str, u32), Problem> {
    let labelled = |wanted: &str| {
        rest.iter().find_map(|&(place, line)| {
            let (label, value) = line.split_once(':')?;
            label
                .trim()
                .eq_ignore_ascii_case(wanted)
                .then(|| (place, value.trim()))
        })
    };
    let time = labelled("time").filter(|(_, moves)| !["", "-1"].contains(moves));
    Ok((
        labelled("title").map_or("", |(_, title)| title),
        time.map_or(Ok(0), |(place, moves)| limit(place, moves))?,
    ))
}

/// A map that is mostly dots, with nothing to collect and no way out, is a maze whose player is written '@'.
fn refuse_a_maze(rows: &[Line]) -> Result<(), Problem> {
    let symbols = || {
        rows.iter()
            .flat_map(|(_, row)| row.chars())
            .filter(|symbol| !"#% \t".contains(*symbol))
    };
    let has_goal = symbols()
        .any(|symbol| legend::stands_for(symbol, ObjectFlags::WANTED | ObjectFlags::WAY_OUT));
    if has_goal || 2 * symbols().filter(|&symbol| symbol == '.').count() <= symbols().count() {
        return Ok(());
    }
    let player = rows
        .iter()
        .find_map(|(place, row)| Some(place.after(row.split_once(legend::DUCK.symbol)?.0)));
    Err(player
        .unwrap_or(LineColumn::START)
        .problem("this map has dots, but no star and no exit"))
}

/// Empties the cells of all other monsters, and warns of the first of them.
fn keep_last_monster(cells: &mut [Vec<char>], first_line: usize) -> Option<Problem> {
    let scan = (0..cells.first()?.len()).flat_map(|x| (0..cells.len()).map(move |y| (x, y)));
    let mut dropped: Vec<_> = scan
        .filter(|&(x, y)| legend::stands_for(cells[y][x], ObjectFlags::STALKER))
        .collect();
    dropped.pop();
    dropped.iter().for_each(|&(x, y)| cells[y][x] = EMPTY);
    let &(x, y) = dropped.first()?;
    let cause = format!(
        "a screen keeps only its last monster, so it drops {}",
        pluralise(dropped.len(), "other", "others")
    );
    Some(LineColumn::line(first_line + y).right(x).problem(cause))
}
