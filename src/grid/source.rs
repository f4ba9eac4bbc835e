//! Text as people really save it, and errors that point into it.

use std::fmt::{self, Write};

use bevy::math::IVec2;

pub(crate) const MAX_LEVEL_BYTES: usize = 1 << 20;
pub(crate) const TOO_LARGE: &str = "the file is larger than the limit of 1 MiB for a level";

/// A file's text with plain line ends, whatever its encoding was.
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

/// A line and a column in a [`Source`], both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub(crate) const START: Self = Self::line(1);

    pub(crate) const fn line(line: usize) -> Self {
        Self { line, column: 1 }
    }

    pub(crate) fn right(self, columns: usize) -> Self {
        Self {
            column: self.column + columns,
            ..self
        }
    }

    /// The place reached by reading `text` from here.
    pub(crate) fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            Some((_, last)) => {
                Self::line(self.line + text.matches('\n').count()).right(last.chars().count())
            }
            None => self.right(text.chars().count()),
        }
    }

    pub(crate) fn problem(self, cause: impl Into<String>) -> Problem {
        Problem {
            place: self,
            cause: cause.into(),
            map: 0,
            tiles: Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub place: Place,
    pub cause: String,
    /// Which of the level's maps it is on, and the tiles there that it concerns, if any.
    pub map: usize,
    pub tiles: Vec<IVec2>,
}

/// Why a level cannot be played. It displays as `file:line:column: cause`, with the line quoted.
#[derive(Clone, Debug)]
pub struct LevelError {
    pub(crate) file: String,
    pub(crate) problem: Box<Problem>,
    /// The part of the line round the problem, and how far into that part it lies.
    excerpt: (String, usize),
    /// What kind of file it was taken for, and why.
    pub(crate) taken_for: Option<String>,
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Problem {
            place: Place { line, column },
            cause,
            ..
        } = &*self.problem;
        write!(
            out,
            "{}:{line}:{column}: {}",
            printable(&self.file),
            printable(cause)
        )?;
        let (excerpt, indent) = &self.excerpt;
        if !excerpt.trim().is_empty() {
            write!(out, "\n  | {excerpt}\n  | {:indent$}^", "")?;
        }
        self.taken_for
            .iter()
            .try_for_each(|reading| write!(out, "\nIt was taken for {reading}"))
    }
}

impl std::error::Error for LevelError {}

impl Source {
    pub(crate) fn new(name: &str, bytes: &[u8]) -> Self {
        let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        // DOS editors end a file with Ctrl-Z.
        let text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches('\u{1a}');
        Self {
            name: name.to_owned(),
            text: text.to_owned(),
        }
    }

    pub(crate) fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub(crate) fn report(&self, problem: &Problem) -> LevelError {
        const CONTEXT: usize = 40;
        let line = self
            .text
            .lines()
            .nth(problem.place.line.saturating_sub(1))
            .unwrap_or_default();
        let before = problem.place.column.saturating_sub(1);
        let skipped = before.saturating_sub(CONTEXT);
        let shown = line.chars().skip(skipped).take(2 * CONTEXT);
        let excerpt = shown
            .map(|c| if is_unprintable(c) { ' ' } else { c })
            .collect();
        let excerpt = (excerpt, before - skipped);
        LevelError {
            file: self.name.clone(),
            problem: problem.clone().into(),
            excerpt,
            taken_for: None,
        }
    }
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        // Without a byte-order mark, UTF-16 shows in the zero half of its first character.
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().map(|&latin1| char::from(latin1)).collect(),
        },
    }
}

/// Control characters, and those that reorder the text round them.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with anything that a terminal would obey spelled out instead.
pub(crate) fn printable(text: &str) -> String {
    text.chars().fold(String::new(), |mut safe, c| {
        if is_unprintable(c) {
            let _ = write!(safe, "{}", c.escape_default());
        } else {
            safe.push(c);
        }
        safe
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_way_of_saving_reads_the_same() {
        let clean = "%é%\n%P%\n";
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let saved = [
            "%é%\r\n%P%\r\n".into(),
            "%é%\r%P%\r".into(),
            "\u{feff}%é%\n%P%\n".into(),
            b"%\xe9%\n%P%\n\x1a".to_vec(),
            utf16("\u{feff}%é%\r\n%P%\r\n", u16::to_le_bytes),
            utf16("\u{feff}%é%\n%P%\n", u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            utf16(clean, u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(Source::new("maze", &bytes).text, clean, "{bytes:?}");
        }
    }

    #[test]
    fn an_error_points_at_its_column_and_carries_no_escapes() {
        let source = Source::new("a\x1b.lay", b"%%%\n%\x1bx%\n");
        let error = source.report(&Place::line(2).right(2).problem("bad \x07"));
        assert_eq!(
            error.to_string(),
            "a\\u{1b}.lay:2:3: bad \\u{7}\n  | % x%\n  |   ^"
        );
    }
}
