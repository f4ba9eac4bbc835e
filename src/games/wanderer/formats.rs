//! The two classic file formats: Ian Holyer's levels and Steven Shipway's screens.

use super::{
    legend::{self, EMPTY, Is, ROCK, WALL},
    level::CaveFile,
};
use crate::grid::{
    rows::MAX_MAP_SIDE,
    source::{Place, Problem},
};

const SCREEN_WIDTH: usize = 40;
const SCREEN_HEIGHT: usize = 16;

/// A cave, and where each of its rows starts.
pub(super) type Placed = (CaveFile, Vec<Place>);

fn lines(text: &str) -> impl Iterator<Item = (Place, &str)> {
    (1..).map(Place::line).zip(text.lines().map(str::trim_end))
}

pub(in crate::games) fn is_holyer(text: &str) -> bool {
    let words: Vec<_> = text.trim_start().lines().next().unwrap_or_default().split_whitespace().take(4).collect();
    words.len() == 3 && words.iter().all(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
}

pub(in crate::games) fn is_shipway(text: &str) -> bool {
    text.contains(legend::PLAYER)
}

fn limit(place: Place, word: &str) -> Result<u32, Problem> {
    word.parse().map_err(|_| place.problem(format!("the move limit must be a whole number up to {}", u32::MAX)))
}

pub(super) fn read_holyer(text: &str) -> Result<Placed, Problem> {
    let mut lines = lines(text).skip_while(|(_, line)| line.is_empty());
    let (header, numbers) = lines.next().unwrap_or((Place::START, ""));
    let mut numbers = numbers.split_whitespace();
    let mut side = |name: &str| {
        let side = numbers.next().and_then(|word| word.parse().ok()).filter(|side| (3..=MAX_MAP_SIDE).contains(side));
        side.ok_or_else(|| header.problem(format!("the {name} must be from 3 to the limit of {MAX_MAP_SIDE}")))
    };
    let (width, height) = (side("width")?, side("height")?);
    let limit = limit(header, numbers.next().unwrap_or_default())?;
    let (title, name) = lines.next().unwrap_or((header, ""));
    let (places, map): (Vec<_>, Vec<_>) = lines.filter(|(_, line)| !line.is_empty()).unzip();
    if let Some(extra) = places.get(height) {
        return Err(extra.problem(format!("one row more than the {height} that the first line promises")));
    }
    for (place, length) in places.iter().zip(map.iter().map(|row| row.chars().count())) {
        if length != width {
            let cause = format!("this row has {length} characters, but the first line promises {width}");
            return Err(place.right(length.min(width)).problem(cause));
        }
    }
    if map.len() < height {
        let cause = format!("a row is missing: there are {}, but the first line promises {height}", map.len());
        return Err(Place::line(places.last().unwrap_or(&title).line + 1).problem(cause));
    }
    Ok((CaveFile::new(name, limit, map.into_iter().map(str::to_owned).collect()), places))
}

pub(super) fn read_shipway(text: &str) -> Result<Placed, Problem> {
    let (known, mut lines) = (legend::symbols(), lines(text));
    let tile = |symbol: char| match symbol {
        ' ' | '-' | '\u{a0}' => EMPTY,
        _ if symbol != EMPTY && known.contains(symbol) => symbol,
        _ => ROCK,
    };
    let mut cells = [[EMPTY; SCREEN_WIDTH]; SCREEN_HEIGHT];
    for (index, row) in cells.iter_mut().enumerate() {
        let missing =
            || format!("a file with '@' is a Wanderer screen of {SCREEN_HEIGHT} rows, but this one ends after {index}");
        let (place, line) = lines.next().ok_or_else(|| Place::line(index + 1).problem(missing()))?;
        let line = without_tabs(line);
        if line.chars().count() > SCREEN_WIDTH {
            return Err(place.right(SCREEN_WIDTH).problem(format!("a screen's row has at most {SCREEN_WIDTH} cells")));
        }
        row.iter_mut().zip(line.chars()).for_each(|(cell, symbol)| *cell = tile(symbol));
    }
    keep_last_monster(&mut cells);
    let (rest, is_number) = (Vec::from_iter(lines), |line: &str| line.trim().parse::<u32>().is_ok());
    // A number alone is a limit whose title line was left out.
    let has_title =
        !rest.first().is_some_and(|first| is_number(first.1)) || rest[1..].iter().any(|(_, line)| !line.is_empty());
    let mut lines = rest.into_iter();
    let name = if has_title { lines.next().map_or("", |(_, line)| line) } else { "" };
    let name = if name.trim_matches([WALL, ROCK]).is_empty() { "" } else { name };
    let limit = lines.find(|(_, line)| !line.is_empty()).map_or(Ok(0), |(place, line)| limit(place, line.trim()))?;

    let border = || std::iter::once(WALL.to_string().repeat(SCREEN_WIDTH + 2));
    let rows = cells.iter().map(|row| format!("{WALL}{}{WALL}", String::from_iter(row)));
    // The border is not in the file, so it lies at line 0 and column 0.
    let places = (0..SCREEN_HEIGHT + 2).map(|line| Place { line, column: 0 }).collect();
    Ok((CaveFile::new(name, limit, border().chain(rows).chain(border()).collect()), places))
}

/// Some editors turn a run of spaces into tabs.
fn without_tabs(line: &str) -> String {
    const TAB_STOP: usize = 8;
    line.chars().take(SCREEN_WIDTH + 1).fold(String::new(), |row, symbol| match symbol {
        '\t' => format!("{row}{}", " ".repeat(TAB_STOP - row.chars().count() % TAB_STOP)),
        _ => format!("{row}{symbol}"),
    })
}

fn keep_last_monster(cells: &mut [[char; SCREEN_WIDTH]; SCREEN_HEIGHT]) {
    let scan = (0..SCREEN_WIDTH).flat_map(|x| (0..SCREEN_HEIGHT).map(move |y| (x, y)));
    let monsters: Vec<_> = scan.filter(|&(x, y)| legend::stands_for(cells[y][x], Is::STALKER)).collect();
    for &(x, y) in monsters.iter().rev().skip(1) {
        cells[y][x] = EMPTY;
    }
}
