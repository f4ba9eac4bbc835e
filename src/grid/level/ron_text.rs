//! Reading and writing RON, the text format of levels and the player's files.

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    ron_cursor::RonCursor,
    source::{LineColumn, Problem, SourceText},
};

/// Returns the RON options for all files. They let a file write an optional value without `Some`.
fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Writes a value as a whole file.
pub(crate) fn to_ron(value: &impl Serialize) -> String {
    // A level's id is a hash of this text, so the layout must be the same on every platform.
    let layout = PrettyConfig::new()
        .new_line("\n")
        .depth_limit(4)
        .escape_strings(false);
    let text = ron_options()
        .to_string_pretty(value, layout)
        .expect("plain data always serialises");
    text + "\n"
}

/// Writes a value on one line.
pub(crate) fn to_ron_line(value: &impl Serialize) -> String {
    ron_options()
        .to_string_pretty(value, PrettyConfig::new().depth_limit(0))
        .expect("plain data always serialises")
}

pub(crate) fn from_ron<T: DeserializeOwned>(value: &str) -> Option<T> {
    ron_options().from_str(value).ok()
}

pub(crate) fn has_comments(text: &str) -> bool {
    blank_comments(text) != text
}

/// Parses a file that is compiled into the program, and panics if the file is invalid.
pub(crate) fn parse_built_in<T: DeserializeOwned>(text: &str) -> T {
    RonText::require(&SourceText::new("", text.as_bytes()))
        .and_then(|ron| ron.parse())
        .expect("tests read every built-in level")
}

/// The text of a RON file, with spaces in place of its comments and its outer struct name.
/// Everything else keeps its line and column.
pub(crate) struct RonText(String);

impl RonText {
    /// Returns the file as RON if its first token, after comments and attributes, is `(` or
    /// `Name(`.
    pub(crate) fn detect(source: &SourceText) -> Option<Self> {
        let mut text = blank_comments(&source.text);
        let mut rest = text.trim_start();
        while let Some(attribute) = rest.strip_prefix("#![enable")
            && let Some((_, after_attribute)) = attribute.split_once(']')
        {
            rest = after_attribute.trim_start();
        }
        let name_start = text.len() - rest.len();
        let name_length =
            rest.find(|character: char| !character.is_ascii_alphanumeric() && character != '_')?;
        if !rest[name_length..].trim_start().starts_with('(') {
            return None;
        }
        // RON would compare the name with the Rust type's, but a file may use any name.
        text.replace_range(
            name_start..name_start + name_length,
            &" ".repeat(name_length),
        );
        Some(Self(text))
    }

    /// Works like [`Self::detect`], but a file that is not RON is an error.
    pub(crate) fn require(source: &SourceText) -> Result<Self, Problem> {
        Self::detect(source)
            .ok_or_else(|| LineColumn::START.problem("expected RON, which opens with `(`"))
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        ron_options().from_str(&self.0).map_err(|error| {
            let location = LineColumn {
                line: error.span.start.line,
                column: error.span.start.col,
            };
            location.problem(error.code.to_string())
        })
    }

    /// Returns a cursor at the start of the file.
    pub(crate) fn start(&self) -> RonCursor<'_> {
        RonCursor::start_of(&self.0)
    }

    /// Returns a cursor at a nested field, or as far along its path of names as the file goes.
    pub(crate) fn field(&self, path: &[&str]) -> RonCursor<'_> {
        path.iter()
            .fold(self.start(), |cursor, name| cursor.field(name))
    }
}

/// Replaces each character of every comment with a space, but keeps the line breaks.
fn blank_comments(text: &str) -> String {
    let mut blanked = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length;
        if let Some(comment_bytes) = comment_length(rest) {
            length = comment_bytes;
            let blank = |character| if character == '\n' { '\n' } else { ' ' };
            blanked.extend(rest[..length].chars().map(blank));
        } else {
            // A literal is copied whole, so that `//` inside a string does not start a comment.
            length = literal_length(rest).unwrap_or(first.len_utf8());
            blanked.push_str(&rest[..length]);
        }
        rest = &rest[length..];
    }
    blanked
}

/// Returns the length in bytes of the comment that `text` starts with, if it starts with one.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    if !text.starts_with("/*") {
        return None;
    }
    // Block comments can be nested.
    let mut depth = 1;
    let mut length = 2;
    while depth > 0 && length < text.len() {
        match text.as_bytes()[length..] {
            [b'/', b'*', ..] => {
                depth += 1;
                length += 2;
            }
            [b'*', b'/', ..] => {
                depth -= 1;
                length += 2;
            }
            _ => length += 1,
        }
    }
    Some(length)
}

/// Returns the length in bytes of the string or character literal that `text` starts with, if it
/// starts with one. A literal that is never closed runs to the end of the text.
fn literal_length(text: &str) -> Option<usize> {
    if let Some(after_r) = text.strip_prefix('r') {
        let after_hashes = after_r.trim_start_matches('#');
        let body = after_hashes.strip_prefix('"')?;
        let hashes = &after_r[..after_r.len() - after_hashes.len()];
        let closing = format!("\"{hashes}");
        let opening_length = text.len() - body.len();
        let length = body
            .find(&closing)
            .map(|body_length| opening_length + body_length + closing.len());
        return Some(length.unwrap_or(text.len()));
    }
    let quote = text.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let mut is_escaped = false;
    for (offset, byte) in text.bytes().enumerate().skip(1) {
        if byte == quote && !is_escaped {
            return Some(offset + 1);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    Some(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(text: &str) -> Option<RonText> {
        RonText::detect(&SourceText::new("level", text.as_bytes()))
    }

    #[test]
    fn ron_is_detected_by_its_first_token_after_any_comments() {
        for text in [
            "()",
            " Maze (a: 1)",
            "// é @\n/* a /* b */ */ Level(",
            "#![enable(implicit_some)]\n(",
        ] {
            assert!(detect(text).is_some(), "{text}");
        }
        for text in ["", "%%%\n%P(", "// (", "P.o"] {
            assert!(detect(text).is_none(), "{text}");
        }
    }

    #[test]
    fn comment_markers_inside_strings_do_not_start_comments() {
        let ron = detect(r##"("a // \" b", r#"/* " c"#) // gone"##).unwrap();
        assert_eq!(
            ron.parse::<(String, String)>().unwrap(),
            ("a // \" b".into(), "/* \" c".into())
        );
    }

    #[test]
    fn equal_strings_are_found_one_after_another_and_never_in_comments() {
        let at = |line, column| LineColumn { line, column };
        let ron = detect("( // \"%P\"\n  map: [\"%P\",\n   \"%P\"])").unwrap();
        let mut cursor = ron.field(&["map"]);
        assert_eq!(cursor.location, at(2, 3));
        assert_eq!(cursor.next_string("%P"), at(2, 10));
        assert_eq!(cursor.next_string("%P"), at(3, 5));
    }
}
