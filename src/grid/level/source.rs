//! The decoded text of a file, and errors that point at a line and column in it.

use std::fmt;

use bevy::math::IVec2;

use super::text::{is_unprintable, printable};

pub(crate) const MAX_LEVEL_BYTES: usize = 1 << 20;
/// The error for a file of more than [`MAX_LEVEL_BYTES`].
pub(crate) const TOO_LARGE: &str =
    "the file is larger than the limit of 1 MiB for a level or a pack";
/// The warning for a file that has invalid bytes.
pub(crate) const NOT_UTF8: &str = "the file is not UTF-8, so some characters cannot be read";

/// A line and a column in a [`SourceText`], both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LineColumn {
    pub line: usize,
    pub column: usize,
}

impl LineColumn {
    pub(crate) const START: Self = Self::line(1);

    /// Returns the start of a line.
    pub(crate) const fn line(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// Returns the location that is `columns` further along the same line.
    pub(crate) fn right(self, columns: usize) -> Self {
        Self {
            column: self.column + columns,
            ..self
        }
    }

    /// Returns the location of the end of `text`, if `text` starts here.
    pub(crate) fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            Some((_, last_line)) => {
                let line = self.line + text.matches('\n').count();
                Self::line(line).right(last_line.chars().count())
            }
            None => self.right(text.chars().count()),
        }
    }

    /// Returns the byte offset of this location in `text`.
    pub(super) fn offset_in(self, text: &str) -> usize {
        let earlier_lines = text.split_inclusive('\n').take(self.line - 1);
        let line_start: usize = earlier_lines.map(str::len).sum();
        let earlier_characters = text[line_start..].chars().take(self.column - 1);
        line_start + earlier_characters.map(char::len_utf8).sum::<usize>()
    }

    /// Creates a problem at this location that concerns no particular tiles.
    pub(crate) fn problem(self, message: impl Into<String>) -> Problem {
        Problem {
            location: self,
            message: message.into(),
            map_index: 0,
            tiles: Vec::new(),
            players_to_avoid: None,
        }
    }
}

/// An error or a warning about a level file.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub location: LineColumn,
    /// What is wrong. After naming a thing, the message may give its symbol or its field in
    /// parentheses, as in "place the duck ('P')". The editor leaves that part out.
    pub message: String,
    /// The index of the map that `tiles` are on, for a level that has several maps.
    pub map_index: usize,
    /// The tiles that the problem concerns, for the editor to highlight.
    pub tiles: Vec<IVec2>,
    /// The fewest players for whom a warning does not apply. With `None` it always applies.
    pub players_to_avoid: Option<usize>,
}

/// The reason that a level cannot be played.
/// It displays as `file:line:column: message`, followed by the line itself.
#[derive(Clone, Debug)]
pub struct LevelError {
    pub(crate) file: String,
    pub(crate) problem: Box<Problem>,
    /// The part of the line around the problem.
    excerpt: String,
    /// The number of characters in `excerpt` before the problem.
    caret_indent: usize,
    /// The format that the file was detected as, and why.
    pub(crate) detected_as: Option<String>,
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = printable(&self.file);
        let LineColumn { line, column } = self.problem.location;
        let message = printable(&self.problem.message);
        write!(out, "{file}:{line}:{column}: {message}")?;
        if !self.excerpt.trim().is_empty() {
            let indent = " ".repeat(self.caret_indent);
            write!(out, "\n  | {}\n  | {indent}^", self.excerpt)?;
        }
        if let Some(format) = &self.detected_as {
            write!(out, "\nIt was taken for {format}")?;
        }
        Ok(())
    }
}

impl std::error::Error for LevelError {}

/// Where a level's text comes from. A game that has been played must always play the same way, so
/// its copy of the level is exempt from some changes to how level files are read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TextOrigin {
    /// A level file, a draft or a level's code.
    File,
    /// The level inside a challenge code.
    Challenge,
    /// The level inside a replay or a save.
    StoredGame,
}

/// A file's decoded text, with `\n` line ends.
pub(crate) struct SourceText {
    /// What errors call the file. This is usually its path.
    pub name: String,
    pub text: String,
    /// Whether some bytes could not be decoded. The text has U+FFFD in their place, so writing it
    /// back would lose them.
    pub has_invalid_bytes: bool,
    pub origin: TextOrigin,
}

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
            origin: TextOrigin::File,
        }
    }

    pub(crate) fn with_origin(self, origin: TextOrigin) -> Self {
        Self { origin, ..self }
    }

    /// Returns a warning that points at the first unreadable character, if the file has invalid
    /// bytes.
    pub(crate) fn encoding_warning(&self) -> Option<Problem> {
        if !self.has_invalid_bytes {
            return None;
        }
        let (before, _) = self.text.split_once(char::REPLACEMENT_CHARACTER)?;
        Some(LineColumn::START.after(before).problem(NOT_UTF8))
    }

    /// Adds the encoding to an error message if the file has invalid bytes, which may be the cause.
    pub(crate) fn with_encoding_note(&self, message: &str) -> String {
        if self.has_invalid_bytes {
            format!("{message} ({NOT_UTF8})")
        } else {
            message.to_owned()
        }
    }

    /// Returns the name without any folders.
    pub(crate) fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// Turns a problem in this file into an error that names the file and quotes the line.
    pub(crate) fn error_for(&self, problem: &Problem) -> LevelError {
        /// A long line is cut to this many characters on each side of the problem.
        const CONTEXT_LENGTH: usize = 40;
        let line_index = problem.location.line.saturating_sub(1);
        let column_index = problem.location.column.saturating_sub(1);
        let line = self.text.lines().nth(line_index).unwrap_or_default();
        let skipped = column_index.saturating_sub(CONTEXT_LENGTH);
        let excerpt = line
            .chars()
            .skip(skipped)
            .take(2 * CONTEXT_LENGTH)
            // An escape sequence would be wider than one column, and put the caret out of line.
            .map(|character| {
                if is_unprintable(character) {
                    ' '
                } else {
                    character
                }
            })
            .collect();
        LevelError {
            file: self.name.clone(),
            problem: Box::new(Problem {
                message: self.with_encoding_note(&problem.message),
                ..problem.clone()
            }),
            excerpt,
            caret_indent: column_index - skipped,
            detected_as: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_common_encodings_and_line_ends_decode_to_the_same_text() {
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
    fn an_error_points_at_its_column_and_prints_no_control_characters() {
        let source = SourceText::new("a\x1b.lay", b"%%%\n%\x1bx%\n");
        let error = source.error_for(&LineColumn::line(2).right(2).problem("bad \x07"));
        assert_eq!(
            error.to_string(),
            "a\\u{1b}.lay:2:3: bad \\u{7}\n  | % x%\n  |   ^"
        );
    }
}
