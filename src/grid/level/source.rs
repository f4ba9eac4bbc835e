//! Text as people really save it, and errors that point into it.

use std::fmt::{self, Write};

use bevy::math::IVec2;

pub(crate) const MAX_LEVEL_BYTES: usize = 1 << 20;
pub(crate) const TOO_LARGE: &str = "the file is larger than the limit of 1 MiB for a level";
/// The warning for a file that has invalid bytes.
pub(crate) const NOT_UTF8: &str = "the file is not UTF-8, so some characters cannot be read";

/// A file's decoded text, with `\n` line ends.
pub(crate) struct SourceText {
    pub name: String,
    pub text: String,
    /// Whether some bytes could not be decoded. The text has U+FFFD in their place, so writing it
    /// back would lose them.
    pub has_invalid_bytes: bool,
}

/// A line and a column in a [`Source`], both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LineColumn {
    pub line: usize,
    pub column: usize,
}

impl LineColumn {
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
            location: self,
            message: cause.into(),
            map_index: 0,
            tiles: Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub location: LineColumn,
    pub message: String,
    /// Which of the level's maps it is on, and the tiles there that it concerns, if any.
    pub map_index: usize,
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
    pub(crate) detected_as: Option<String>,
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Problem {
            location: LineColumn { line, column },
            message: cause,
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
        self.detected_as
            .iter()
            .try_for_each(|reading| write!(out, "\nIt was taken for {reading}"))
    }
}

impl std::error::Error for LevelError {}

impl SourceText {
    /// Decodes UTF-8, or UTF-16 that starts with a byte-order mark.
    pub(crate) fn new(name: &str, bytes: &[u8]) -> Self {
        let (text, _, has_invalid_bytes) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self {
            name: name.to_owned(),
            // DOS editors end a file with Ctrl-Z.
            text: text.trim_end_matches('\u{1a}').to_owned(),
            has_invalid_bytes,
        }
    }

    /// A warning that points at the first unreadable character, if the file has invalid bytes.
    pub(crate) fn encoding_warning(&self) -> Option<Problem> {
        if !self.has_invalid_bytes {
            return None;
        }
        let (before, _) = self.text.split_once(char::REPLACEMENT_CHARACTER)?;
        Some(LineColumn::START.after(before).problem(NOT_UTF8))
    }

    /// Adds the encoding to an error's cause if the file has invalid bytes, which may be to blame.
    pub(crate) fn with_encoding_note(&self, cause: &str) -> String {
        if self.has_invalid_bytes {
            format!("{cause} ({NOT_UTF8})")
        } else {
            cause.to_owned()
        }
    }

    pub(crate) fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub(crate) fn error_for(&self, problem: &Problem) -> LevelError {
        const CONTEXT: usize = 40;
        let line = self
            .text
            .lines()
            .nth(problem.location.line.saturating_sub(1))
            .unwrap_or_default();
        let before = problem.location.column.saturating_sub(1);
        let skipped = before.saturating_sub(CONTEXT);
        let shown = line.chars().skip(skipped).take(2 * CONTEXT);
        let excerpt = shown
            .map(|c| if is_unprintable(c) { ' ' } else { c })
            .collect();
        let excerpt = (excerpt, before - skipped);
        LevelError {
            file: self.name.clone(),
            problem: Box::new(Problem {
                message: self.with_encoding_note(&problem.message),
                ..problem.clone()
            }),
            excerpt,
            detected_as: None,
        }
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
            "%é%\n%P%\n\x1a".into(),
            utf16("\u{feff}%é%\r\n%P%\r\n", u16::to_le_bytes),
            utf16("\u{feff}%é%\n%P%\n", u16::to_be_bytes),
        ];
        for bytes in saved {
            let source = SourceText::new("maze", &bytes);
            assert_eq!(source.text, clean, "{bytes:?}");
            assert!(!source.has_invalid_bytes, "{bytes:?}");
        }
    }

    #[test]
    fn invalid_bytes_are_replaced_and_named_in_warnings_and_errors() {
        let source = SourceText::new("maze", b"%%%\r\n%\xe9%\r\n");
        assert_eq!(source.text, "%%%\n%\u{fffd}%\n");
        assert_eq!(
            source.encoding_warning().unwrap().location,
            LineColumn::line(2).right(1)
        );
        let error = source.error_for(&LineColumn::START.problem("bad"));
        assert!(error.to_string().contains("bad (the file is not UTF-8"));
    }

    #[test]
    fn a_replacement_character_in_valid_text_gives_no_warning() {
        assert!(
            SourceText::new("maze", "\u{fffd}".as_bytes())
                .encoding_warning()
                .is_none()
        );
    }

    #[test]
    fn utf16_without_a_byte_order_mark_is_read_as_utf8() {
        assert_eq!(SourceText::new("maze", b"%\0P\0").text, "%\0P\0");
    }

    #[test]
    fn an_error_points_at_its_column_and_carries_no_escapes() {
        let source = SourceText::new("a\x1b.lay", b"%%%\n%\x1bx%\n");
        let error = source.error_for(&LineColumn::line(2).right(2).problem("bad \x07"));
        assert_eq!(
            error.to_string(),
            "a\\u{1b}.lay:2:3: bad \\u{7}\n  | % x%\n  |   ^"
        );
    }
}
