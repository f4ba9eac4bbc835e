//! Ian Holyer's file format, and what it shares with [Steven Shipway's](super::screens).

use super::level::CaveFile;
use crate::grid::level::{
    map_rows::MAX_MAP_SIDE,
    source::{LineColumn, Problem},
};

/// A cave as it was read from a classic file.
pub(super) struct Placed {
    pub file: CaveFile,
    /// Where each of its rows starts.
    pub places: Vec<LineColumn>,
    pub warnings: Vec<Problem>,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = (LineColumn, &str)> {
    (1..)
        .map(LineColumn::line)
        .zip(text.lines().map(str::trim_end))
}

pub(in crate::games) fn is_holyer(text: &str) -> bool {
    let words: Vec<_> = text
        .trim_start()
        .lines()
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .take(4)
        .collect();
    words.len() == 3
        && words
            .iter()
            .all(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
}

pub(super) fn limit(place: LineColumn, word: &str) -> Result<u32, Problem> {
    word.parse().map_err(|_| {
        place.problem(format!(
            "the move limit must be a whole number up to {}",
            u32::MAX
        ))
    })
}

pub(super) fn read_holyer(text: &str) -> Result<Placed, Problem> {
    let mut lines = lines(text).skip_while(|(_, line)| line.is_empty());
    let (header, numbers) = lines.next().unwrap_or((LineColumn::START, ""));
    let mut numbers = numbers.split_whitespace();
    let mut side = |name: &str| {
        let side = numbers
            .next()
            .and_then(|word| word.parse().ok())
            .filter(|side| (3..=MAX_MAP_SIDE).contains(side));
        side.ok_or_else(|| {
            header.problem(format!(
                "the {name} must be from 3 to the limit of {MAX_MAP_SIDE}"
            ))
        })
    };
    let (width, height) = (side("width")?, side("height")?);
    let limit = limit(header, numbers.next().unwrap_or_default())?;
    let (title, name) = lines.next().unwrap_or((header, ""));
    let (places, map): (Vec<_>, Vec<_>) = lines.filter(|(_, line)| !line.is_empty()).unzip();
    if let Some(extra) = places.get(height) {
        return Err(extra.problem(format!(
            "one row more than the {height} that the first line promises"
        )));
    }
    for (place, length) in places.iter().zip(map.iter().map(|row| row.chars().count())) {
        if length != width {
            let cause =
                format!("this row has {length} characters, but the first line promises {width}");
            return Err(place.right(length.min(width)).problem(cause));
        }
    }
    if map.len() < height {
        let cause = format!(
            "a row is missing: there are {}, but the first line promises {height}",
            map.len()
        );
        return Err(LineColumn::line(places.last().unwrap_or(&title).line + 1).problem(cause));
    }
    let file = CaveFile::new(name, limit, map.into_iter().map(str::to_owned).collect());
    Ok(Placed {
        file,
        places,
        warnings: Vec::new(),
    })
}
